import type { Page } from "@playwright/test";
import { button, drag, examples, expect, field, group, pickFrom, radio, test, visit } from "./pincer";

const feedback = (page: Page) => group(page, "Feedback");
const heading = (page: Page, name: string) => page.getByRole("heading", { name, exact: true });
const piece = (page: Page, name: string) => page.getByRole("radio", { name: new RegExp(`^${name}`) });

test("a first visit offers the lesson, which keeps its place and ends on the student's own rule", async ({
  page,
  site,
}) => {
  await page.goto(site);
  await button(page, "Learn the idea").click();
  await expect(button(page, "Next")).toBeDisabled();
  await drag(page, piece(page, "big blue square"), button(page, "Yes"));
  await expect(heading(page, "My guess so far: “Any big blue square”")).toBeVisible();
  await piece(page, "small blue circle").click();
  await page.keyboard.press("y");
  await piece(page, "big red square").click();
  await button(page, "No").click();
  await expect(heading(page, "Your rule is “Anything blue”")).toBeVisible();
  await button(page, "Next").dblclick();

  await radio(page, "red").click();
  await expect(feedback(page)).toContainText("It also takes in the small red square");
  await page.reload();
  await expect(radio(page, "red")).toBeChecked();
  await radio(page, "circle").click();
  await expect(feedback(page)).toContainText("hypothesis");
  await button(page, "Next").click();

  for (const onward of ["Next", "Next", "Next example", "Next", "Next", "Next", "Finish"]) {
    await button(page, "Show me").click();
    await button(page, onward).click();
  }
  await expect(button(page, "Problem: My rule")).toBeVisible();
  await expect(examples(page)).toHaveCount(3);
  await page.goBack();
  await expect(heading(page, "Group the values")).toBeVisible();
  await page.goto(site);
  await expect(examples(page)).toHaveCount(4);
  await expect(page.getByRole("region", { name: "New here?" })).toHaveCount(0);
});

const problem = {
  attributes: [{ name: "colour", values: ["red", "green"] }],
  examples: [{ values: ["red"], positive: true }],
};

async function openWorksheet(page: Page, worksheet: object) {
  const buffer = Buffer.from(JSON.stringify({ pincerWorksheet: 1, title: "Fruit", ...worksheet }));
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Open file").click()]);
  await chooser.setFiles({ name: "fruit.json", mimeType: "application/json", buffer });
}

test("a worksheet file opens, and a broken one says which page is at fault", async ({ page, site }) => {
  const open = (task: string) =>
    openWorksheet(page, { pages: [{ title: "Verdicts", task, problem, instances: [["green"]] }] });
  await visit(page, site);
  await open("conflict");
  await expect(page.getByRole("alert").filter({ hasText: "Page 1: Some hypothesis fits all" })).toBeVisible();
  await open("classify");
  await radio(page, "Undecided").click();
  await button(page, "Check").click();
  await expect(feedback(page)).toContainText("Right!");
});

test("homework asks before giving an answer away, and offers the way back from the workbench", async ({
  page,
  site,
}) => {
  const pages = [{ title: "Verdicts", task: "classify", problem, instances: [["green"]] }];
  await visit(page, site);
  await openWorksheet(page, { homework: true, pages });
  await field(page, "Your name").fill("Ana");
  await page.keyboard.press("Enter");
  await expect(field(page, "Your student number, if you have one")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(heading(page, "Verdicts")).toHaveCSS("outline-style", "none");
  await radio(page, "Yes").click();
  await button(page, "Give up").click();
  await page.keyboard.press("Escape");
  await expect(feedback(page)).toHaveCount(0);

  await button(page, "Go to the workbench").click();
  await button(page, "Carry on").click();
  await expect(radio(page, "Yes")).toBeChecked();
  await pickFrom(page, "Give up", "Show the answer");
  await expect(feedback(page)).toContainText("Undecided");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true });

  test("pieces are sorted by tapping, with the answer in sight", async ({ page, site }) => {
    await page.goto(site);
    await button(page, "Learn the idea").tap();
    await piece(page, "small red circle").tap();
    await button(page, "Yes").tap();
    await expect(piece(page, "small red circle, a yes")).toBeInViewport({ ratio: 1 });
    await expect(feedback(page)).toContainText("What about the");
    await expect(button(page, "No")).toBeInViewport({ ratio: 1 });
  });
});
