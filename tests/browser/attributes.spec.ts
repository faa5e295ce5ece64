import type { Page } from "@playwright/test";
import { button, drag, dragIn, examples, expect, field, headline, openBuiltIn, tab, test, visit } from "./pincer";

const node = (page: Page, name: string) => button(page, `Rename ${name}`);

async function enter(page: Page, name: string, text: string) {
  await field(page, name).fill(text);
  await field(page, name).press("Enter");
}

/** Each line of the open attribute, with a dash for every level. */
const outline = (page: Page) =>
  page
    .getByRole("list", { name: /^Values of/ })
    .getByRole("listitem")
    .evaluateAll((rows) =>
      rows.map((row) => "-".repeat(Number(row.ariaLevel) - 1) + row.querySelector("button")?.textContent).join(" "),
    );

async function openFruit(page: Page, site: string) {
  await visit(page, site);
  await openBuiltIn(page, /marmalade/);
  await tab(page, "Attributes").click();
  await button(page, "Attribute Fruit").click();
}

test("a problem is started from nothing", async ({ page, site }) => {
  await visit(page, site);
  await button(page, /^Problem:/).click();
  await page.getByRole("menuitem", { name: "New problem" }).click();
  await enter(page, "Title", "Picnic?");
  await enter(page, "About", "From week 3.");
  await enter(page, "New attribute", "Sky: Sunny, Rainy");
  await enter(page, "New attribute", "sky");
  await expect(page.locator("p[role=alert]")).toContainText('already an attribute named "Sky"');
  await expect(field(page, "New attribute")).toHaveValue("sky");
  await enter(page, "New attribute", "Heat");
  await expect(field(page, "New values")).toBeFocused();
  await enter(page, "New values", "30, 5, 12");
  await expect(headline(page)).toContainText("All 13 hypotheses");
  await page.getByRole("radio", { name: "Ordered" }).click();
  await expect.poll(() => outline(page)).toBe("5 12 30");
  await button(page, "Go on to the examples").click();
  await dragIn(page, ["Sunny", "12"], "Yes");
  await expect(headline(page)).toHaveText("18 of 40 hypotheses fit the one example");
  await expect(page.getByRole("region", { name: "Explanation" })).toContainText("From week 3.");
  await expect(button(page, "Problem: Picnic?")).toBeVisible();
});

test("dragging one value onto another makes the group that cures a collapse", async ({ page, site }) => {
  await openFruit(page, site);
  await expect(headline(page)).toContainText("None of");
  await drag(page, node(page, "Lemon"), node(page, "Orange"));
  await expect(field(page, "New name for Group 1")).toBeFocused();
  await page.keyboard.type("Citrus\n");
  await expect.poll(() => outline(page)).toBe("Citrus -Orange -Lemon Apple Plum");
  await expect(headline(page)).toContainText("Converged");
  await drag(page, node(page, "Plum"), node(page, "Citrus"), -13);
  await expect.poll(() => outline(page)).toBe("Plum Citrus -Orange -Lemon Apple");
  await drag(page, button(page, "Attribute State"), button(page, "Attribute Fruit"));
  await tab(page, "Examples").click();
  await expect(examples(page).first()).toContainText("Ripe Orange Large");
});

test("a tree is built by keys, by menus and as an outline", async ({ page, site }) => {
  await openFruit(page, site);
  await node(page, "Lemon").press("Alt+ArrowRight");
  await enter(page, "New name for Group 1", "Citrus");
  await node(page, "Apple").press("Alt+ArrowRight");
  await expect.poll(() => outline(page)).toBe("Citrus -Orange -Lemon -Apple Plum");
  await expect(node(page, "Apple")).toBeFocused();
  await page.keyboard.press("Alt+ArrowLeft");
  await page.keyboard.press("Alt+ArrowUp");
  await expect.poll(() => outline(page)).toBe("Apple Citrus -Orange -Lemon Plum");

  await button(page, "Change Plum").click();
  await page.getByRole("menuitem", { name: "Move into Citrus" }).click();
  await expect.poll(() => outline(page)).toBe("Apple Citrus -Orange -Lemon -Plum");
  await button(page, "Change Citrus").click();
  await page.getByRole("menuitem", { name: "Ungroup" }).click();
  await expect.poll(() => outline(page)).toBe("Apple Orange Lemon Plum");

  await button(page, "Outline").click();
  await field(page, "Outline").fill("Citrus\n  Orange\n  Lemon\nApple");
  await button(page, "Use this outline").click();
  await expect(page.locator("p[role=alert]")).toContainText('"Plum" is used by example 5');
  await field(page, "Outline").fill("Citrus\n  Orange\n  Lemon\nApple\nPlum");
  await button(page, "Use this outline").click();
  await expect(headline(page)).toContainText("Converged");
});

test("removing a value that examples hold says so, and can be undone", async ({ page, site }) => {
  await openFruit(page, site);
  await node(page, "Orange").press("Delete");
  const notice = page.getByRole("region", { name: "Notice" });
  await expect(notice).toContainText('"Fruit" is now unknown in examples 1 and 2');
  await notice.getByRole("button", { name: "Undo" }).click();
  await tab(page, "Examples").click();
  await expect(examples(page).first()).toContainText("Orange Ripe Large");
});
