import type { Page } from "@playwright/test";
import { button, examples, expect, field, group, headline, openBuiltIn, radio, tab, test, visit } from "./pincer";

const row = (page: Page, number: number) => button(page, new RegExp(`^Example ${number},`));
const step = (page: Page) => page.getByRole("slider", { name: "Examples seen" });
const whole = { ratio: 1 };

test.describe("at 1280×800", () => {
  test.use({ viewport: { width: 1280, height: 800 } });

  test("the examples are whole, under their headings, with the step's cells lit", async ({ page, site }) => {
    await visit(page, site);
    const problem = page.getByRole("region", { name: "Problem" });
    await expect(row(page, 4).locator("[aria-current]")).toHaveText(["Cool", "Change"]);
    await expect(problem.locator("[data-cut]")).toHaveCount(0);
    await expect(group(page, "Example list")).toHaveAttribute("data-scroll", "none");
    const heading = await problem.getByText("Forecast", { exact: true }).last().boundingBox();
    for (const number of [1, 4])
      expect((await row(page, number).locator("span").last().boundingBox()).x).toBe(heading.x);
    await expect(problem).toContainText("what this step is about");
    await button(page, /, S$/).hover();
    await expect(problem).toContainText("covered by the hypothesis");
    await expect(button(page, /^Change example/)).toHaveCount(1);
  });

  test("a first visit shows every value, and Yes stays put as the offer goes", async ({ page, site }) => {
    await page.goto(site);
    const offer = page.getByRole("region", { name: "New here?" });
    await expect(offer).toBeVisible();
    await expect(radio(page, "Change")).toBeInViewport(whole);
    const place = await button(page, "Yes").boundingBox();
    await button(page, "Yes").click();
    await expect(offer).toHaveCount(0);
    expect(await button(page, "Yes").boundingBox()).toEqual(place);
  });

  test("a wide list scrolls to the column that the step is about", async ({ page, site }) => {
    const names = Array.from({ length: 22 }, (_, at) => `feature${at}`);
    const table = [
      [...names, "class"],
      [...names.map(() => "f"), "yes"],
      [...names.map((_, at) => (at === 17 ? "g" : "f")), "yes"],
    ];
    await visit(page, `${site}#table=${encodeURIComponent(table.join("\n"))}&end`);
    await expect(row(page, 2).getByText("g")).toBeInViewport(whole);
    await expect(page.getByRole("region", { name: "Problem" }).getByText("feature17").last()).toBeInViewport(whole);
  });

  test("the card folds away, and E brings it back with the focus", async ({ page, site }) => {
    await visit(page, site);
    await button(page, "New example").click();
    await expect(button(page, "Yes")).toHaveCount(0);
    await row(page, 3).press("e");
    await expect(radio(page, "Rainy")).toBeFocused();
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("n");
    await expect(button(page, /^Example 3, no: Cloudy/)).toBeFocused();
  });

  test("the arrows step after a chip or a tab was clicked, and stepping stops Play", async ({ page, site }) => {
    await visit(page, site);
    await radio(page, "Cloudy").click();
    await page.keyboard.press("ArrowLeft");
    await tab(page, "Trees").click();
    await page.keyboard.press("ArrowLeft");
    await expect(step(page)).toHaveAttribute("aria-valuenow", "2");
    await expect(radio(page, "Cloudy")).toBeChecked();
    await step(page).press("End");
    await button(page, "Play").click();
    await row(page, 3).click();
    await expect(button(page, "Play")).toBeVisible();
    await expect(step(page)).toHaveAttribute("aria-valuenow", "3");
  });

  test("the theme outlasts the problem, the link and the tab", async ({ page, site, context }) => {
    await visit(page, site);
    await button(page, "More").click();
    await page.getByRole("menuitemradio", { name: "Dark" }).click();
    const other = await context.newPage();
    await visit(other, `${site}#table=a,class%0Ab,yes&theme=light&end`);
    await expect(examples(other)).toHaveCount(1);
    await expect(other.getByRole("main")).toHaveCSS("color-scheme", "dark");
  });
});

test.describe("at 390×720", () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true });

  test("the card has its verdict and Suggest, and the picture has room for a tree", async ({ page, site }) => {
    await visit(page, site);
    await expect(page.getByText("The new example is undecided")).toBeInViewport(whole);
    await button(page, "Suggest the next question").tap();
    await expect(page.getByRole("paragraph").filter({ hasText: "3 to 3" })).toBeInViewport(whole);
    await openBuiltIn(page, "Which transport will do?");
    await tab(page, "Trees").tap();
    await expect(page.getByRole("img", { name: /^size in A/ })).toBeInViewport(whole);
  });

  test("Pincer's question comes forward by itself", async ({ page, site }) => {
    await visit(page, site);
    await tab(page, "Step").tap();
    await button(page, "Explore").tap();
    await page.getByRole("menuitem", { name: "Pincer guesses" }).tap();
    await button(page, "Yes").tap();
    await expect(page.getByText("Question 1: is this a yes?")).toBeInViewport(whole);
    await expect(button(page, "Answer no")).toBeInViewport(whole);
  });

  test("a link to an earlier step opens on its explanation", async ({ page, site }) => {
    await visit(page, `${site}#table=a,class%0Ab,yes%0Ac,no&step=1&end`);
    await expect(headline(page)).toContainText("the first example");
    await expect(page.getByRole("heading", { name: "Example 1 is a yes" })).toBeInViewport(whole);
  });

  test("the Embed dialog has its preview whole or not at all", async ({ page, site }) => {
    await visit(page, site);
    await button(page, "More").tap();
    await page.getByRole("menuitem", { name: "Embed" }).tap();
    await expect(button(page, "Copy the embed code")).toBeInViewport(whole);
    await expect(page.locator("iframe")).toHaveCount(0);
    await button(page, "Show a preview").tap();
    await expect(page.locator("iframe")).toBeInViewport(whole);
  });

  test("the field being typed in stays in sight as the list grows and a keyboard opens", async ({ page, site }) => {
    await visit(page, site);
    await tab(page, "Attributes").tap();
    await field(page, "New attribute").tap();
    for (const name of ["a", "b", "c"]) {
      await page.keyboard.type(`${name}: x, y\n`);
      await expect(button(page, `Attribute ${name}`)).toBeAttached();
      await expect(field(page, "New attribute")).toBeInViewport(whole);
    }
    await page.setViewportSize({ width: 390, height: 400 });
    await expect(field(page, "New attribute")).toBeInViewport(whole);
    await expect(field(page, "New attribute")).toBeFocused();
  });
});
