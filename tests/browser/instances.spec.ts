import type { Page } from "@playwright/test";
import { button, examples, expect, headline, openBuiltIn, tab, test, visit } from "./pincer";

const cells = (page: Page) => page.getByRole("group", { name: /^Instances/ }).getByRole("button");

test("a point of the plane is tagged by pointer, and flipped by keyboard", async ({ page, site }) => {
  await visit(page, site);
  await openBuiltIn(page, "Rectangles on a grid");
  await tab(page, "Instances").click();
  await expect(headline(page)).toHaveText("26 of 64 instances are undecided");
  await button(page, "2, 7: undecided").click();
  await page.getByRole("menuitem", { name: "Tag it yes" }).click();
  await expect(button(page, "2, 7: yes, tagged yes in example 9")).toBeFocused();
  await expect(headline(page)).toHaveText("19 of 64 instances are undecided");

  await page.keyboard.press("Enter");
  await page.getByRole("menuitem", { name: "Flip example 9 to no" }).press("Enter");
  await expect(button(page, "2, 7: no, tagged no in example 9")).toBeVisible();
  await expect(examples(page)).toHaveCount(9);
});

test("two chosen axes leave the other attributes fixed", async ({ page, site }) => {
  await visit(page, site);
  await tab(page, "Instances").click();
  await expect(cells(page)).toHaveCount(96);
  await button(page, "Choose two axes").click();
  await button(page, /^Rows:/).click();
  await page.getByRole("menuitemradio", { name: "Water" }).click();
  await expect(cells(page)).toHaveCount(6);

  await button(page, "Fixed values").click();
  await button(page, /^AirTemp:/).click();
  await page.getByRole("menuitemradio", { name: "Cold" }).click();
  await button(page, "Close").click();
  await page.reload();
  await expect(button(page, "Rainy, Cool: no")).toBeVisible();
  await expect(headline(page)).toHaveText("2 of the 6 instances shown are undecided");
});
