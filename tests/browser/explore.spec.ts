import type { Page } from "@playwright/test";
import {
  button,
  drag,
  examples,
  expect,
  explanation,
  group,
  headline,
  linkTo,
  openBuiltIn,
  pickFrom,
  pickValues,
  test,
  visit,
} from "./pincer";

const composer = (page: Page) => group(page, "New example");

async function startGame(page: Page, site: string, name: string) {
  await visit(page, site);
  await pickFrom(page, "Explore", name);
}

test("the suggested question goes on the card, and splits EnjoySport 3 to 3", async ({ page, site }) => {
  await visit(page, site);
  await button(page, "Suggest the next question").click();
  await expect(
    composer(page).getByText("splits the hypotheses 3 to 3, and none splits them more evenly"),
  ).toBeInViewport({ ratio: 1 });
  await button(page, "Yes").click();
  await expect(headline(page)).toHaveText("3 of 973 hypotheses fit all 5 examples");
});

test("Pincer finds the user's concept in six questions", async ({ page, site }) => {
  await startGame(page, site, "Pincer guesses");
  await pickValues(page, ["Cloudy", "Warm", "High", "Weak", "Cool", "Same"]);
  await button(page, "Yes").click();
  for (let question = 1; question <= 6; ++question) {
    await expect(explanation(page)).toContainText(`Question ${question}:`);
    const asked = await explanation(page)
      .getByText(/^Sky is/)
      .textContent();
    await button(page, /Sky is Cloudy.*Wind is Weak/.test(asked) ? "Answer yes" : "Answer no").click();
  }
  await expect(explanation(page)).toContainText("Your concept is “Sky is Cloudy and Wind is Weak”");
  await expect(headline(page)).toContainText("Converged");
  await button(page, "Leave the game").click();
  await expect(headline(page)).toHaveText("6 of 973 hypotheses fit all 4 examples");
});

test("the user's questions are scored against Pincer's", async ({ page, site }) => {
  await startGame(page, site, "You guess");
  const first = (await examples(page).first().getByRole("button").first().textContent()).trim().split(" ");
  await pickValues(page, first);
  await drag(page, page.getByRole("group", { name: "Card" }), button(page, "Ask Pincer"));
  await expect(explanation(page)).toContainText("known already");
  const rows = page.getByRole("group", { name: "Values" }).getByRole("radiogroup");
  for (const [at, name] of first.entries()) {
    await rows.nth(at).getByRole("radio", { checked: false }).first().click();
    await button(page, "Ask Pincer").click();
    await rows.nth(at).getByRole("radio", { name }).click();
  }
  await expect(explanation(page)).toContainText("You found it in 7 questions");
  await expect(explanation(page)).toContainText("Pincer needs 6. Pincer wins.");
});

test("a collapse goes to each cure and back", async ({ page, site }) => {
  await visit(page, site);
  await openBuiltIn(page, /tennis/);
  const cause = page.getByRole("heading", { name: "No single conjunction can express this concept" });
  await expect(cause).toBeVisible();
  await expect(page.getByRole("table", { name: "Examples in conflict" }).getByRole("row")).toHaveCount(5);
  await button(page, "More").click();
  await page.getByRole("menuitemradio", { name: "[Sunny, *]" }).click();
  await expect(page.getByRole("cell", { name: "*", exact: true }).first()).toBeVisible();

  await button(page, "Set aside 4 examples").click();
  await expect(headline(page)).toContainText("the 10 examples not set aside");
  await expect(headline(page)).not.toContainText("None");
  await button(page, "Bring them back").click();
  await expect(cause).toBeVisible();

  await button(page, "Learn 3 rules").click();
  await button(page, /^Rule 2: Outlook is Rain and Wind is Weak, covers examples 4, 5 and 10/).click();
  await expect(button(page, /^Problem: Rule 2 of 3/)).toBeVisible();
  await expect(headline(page)).toContainText("all 8 examples");
  await expect(button(page, "Yes")).toHaveCount(0);
  await button(page, "Back to all the examples").click();
  await expect(cause).toBeVisible();
  await button(page, "Undo").click();
  await expect(explanation(page)).toContainText("Yes if any of these rules says so");
  await expect(page).toHaveURL(/#./);
  await page.reload();
  await button(page, "Back to all the examples").click();
  await expect(headline(page)).toHaveText("None of 145 hypotheses fits all 14 examples");
});

test("a contradiction is told apart, and its yes cannot be covered", async ({ page, site }) => {
  await visit(page, site);
  await button(page, /^Example 3,/).hover();
  await button(page, "Flip example 3 to yes").click();
  await pickValues(page, ["Sunny", "Warm", "Normal", "Strong", "Warm", "Same"]);
  await button(page, "No").click();
  await expect(page.getByRole("heading", { name: "The same instance is tagged both ways" })).toBeVisible();
  await expect(page.getByText("No rule can cover example 1 without covering a no.")).toBeVisible();
  await button(page, "Set aside 1 example").click();
  await expect(headline(page)).toContainText("the 4 examples not set aside");
});

test("another order ends in the same place, and idle examples are marked", async ({ page, site }) => {
  await visit(page, site);
  await pickValues(page, ["Sunny", "Warm", "Normal", "Strong", "Warm", "Same"]);
  await button(page, "Yes").click();
  await expect(button(page, /taught nothing/)).toHaveAccessibleName(/^Example 5/);
  const before = await button(page, /^Example \d,/).allTextContents();
  await pickFrom(page, "Explore", "Order");
  await expect(page.getByRole("img", { name: /^Hypotheses left/ })).toHaveAccessibleName(
    /Shuffled: 973, .* 6\. Your order: 973, 64, 32, 28, 6, 6\./,
  );
  await expect(page.getByRole("dialog")).toContainText("example 5 taught nothing");
  await button(page, "Use this order").click();
  await expect.poll(() => button(page, /^Example \d,/).allTextContents()).not.toEqual(before);
  await expect(headline(page)).toHaveText("6 of 973 hypotheses fit all 5 examples");
});

test("switching attributes off shrinks the space until the concept is lost", async ({ page, site }) => {
  await visit(page, site);
  await pickFrom(page, "Explore", "Bias");
  const dialog = page.getByRole("dialog");
  await page.getByRole("checkbox", { name: "Sky" }).click();
  await expect(dialog).toContainText("Now 2 of 244 hypotheses fit");
  await expect(dialog).toContainText("If off, none of 82 fits");
  await page.getByRole("checkbox", { name: "AirTemp" }).click();
  await page.keyboard.press("Escape");
  await expect(headline(page)).toContainText("None of 82");
});

test("whole numbers that collapse the space as categories are offered an order", async ({ page, site }) => {
  await visit(page, await linkTo(site, "x,y,label\n4,4,yes\n5,3,yes\n6,5,yes\n1,3,no\n2,6,no\n5,1,no\n"));
  await button(page, 'Order "x" and "y"').click();
  await expect(headline(page)).toHaveText(/^\d+ of .* fit all 6 examples/);
});

test("in mid-example, Suggest first finishes the example that its votes are about", async ({ page, site }) => {
  await visit(page, site);
  await button(page, "Previous example").click();
  await button(page, "Next operation").click();
  await expect(headline(page)).toHaveText("Learning from example 4");
  await button(page, "Suggest the next question").click();
  await expect(headline(page)).toHaveText(/^6 of 973/);
  await expect(composer(page)).toContainText("3 to 3");
  await button(page, "Previous operation").click();
  await button(page, "Previous operation").click();
  await expect(composer(page)).not.toContainText("3 to 3");
});

test("sets cure a collapse in one click, and Bias compares four learners", async ({ page, site }) => {
  await visit(page, await linkTo(site, "Sky,Wind,Play\nSunny,Strong,yes\nCloudy,Strong,yes\nRainy,Strong,no"));
  await button(page, /^Allow sets/).click();
  await expect(headline(page)).toContainText("2 of 15");
  await page.reload();
  await pickFrom(page, "Explore", "Bias");
  const rows = page.getByRole("table", { name: "Four biases side by side" }).getByRole("row");
  await expect(rows.nth(1)).toContainText(/One conjunction.*9none/);
  await expect(rows.nth(4)).toContainText(/No bias.*81all 3/);
});
