import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { button, examples, expect, field, headline, pickFrom, radio, test, visit } from "./pincer";

async function downloaded(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await download.path());
}

test("a clicker drives Present, which hides each result until the class has guessed", async ({ page, site }) => {
  await visit(page, site);
  await pickFrom(page, "More", "Present");
  await expect(headline(page)).toContainText("973");
  await page.keyboard.press("PageDown");
  await expect(headline(page)).toContainText("64 of 973");
  await button(page, "Options").click();
  await page.getByRole("checkbox", { name: "Let the class guess first" }).click();
  await page.keyboard.press("Escape");
  await page.keyboard.press("PageDown");
  await expect(page.getByRole("group", { name: "Current example" })).toContainText("Example 2 of 4");
  await expect(page.getByRole("main")).toContainText("What will happen to S and G?");
  await expect(headline(page)).toContainText("64 of 973");
  await page.keyboard.press("PageDown");
  await expect(headline(page)).toContainText("32 of 973");
  await page.keyboard.press("Escape");
  await expect(button(page, "More")).toBeVisible();
  await expect(headline(page)).toContainText("32 of 973");
});

test("a figure is the same from a phone, and all its steps come in one file", async ({ page, site }) => {
  await visit(page, site);
  await button(page, "Export").click();
  await radio(page, "Picture").click();
  await field(page, "Title").fill("Week 2");
  const fromDesk = String(await downloaded(page, "Download SVG"));
  expect(fromDesk).toMatch(/^<svg[^>]* width="1280" height="720".*>Week 2<\/text>/s);
  await page.setViewportSize({ width: 390, height: 720 });
  await page.keyboard.press("Escape");
  await pickFrom(page, "More", "Export");
  await radio(page, "Picture").click();
  expect(String(await downloaded(page, "Download SVG"))).toBe(fromDesk);
  await page.getByRole("checkbox", { name: "Boundaries only" }).click();
  await button(page, /^Steps:/).click();
  await page.getByRole("menuitemradio", { name: "All steps, a file each" }).click();
  const names = Object.keys(unzipSync(await downloaded(page, "Download PNG")));
  expect(names.map((name) => name.slice(-6))).toEqual(["-0.png", "-1.png", "-2.png", "-3.png", "-4.png"]);
});

test("an experiment's link gives the same runs, and Order shows what it would adopt", async ({ page, site }) => {
  await visit(page, site);
  await pickFrom(page, "More", "Experiments");
  const dialog = page.getByRole("dialog", { name: "Experiments" });
  await expect(dialog).toContainText("The PAC bound asks for 99 examples");
  await button(page, "Random target").click();
  await button(page, "Run again").click();
  await radio(page, "Mistakes").click();
  await expect(dialog).toContainText("2,000 of 2,000 runs");
  const found = await dialog.textContent();
  await dialog.getByRole("button", { name: "Share link" }).click();
  const link = await field(page, "Link").inputValue();
  await page.goto("about:blank");
  await page.goto(link);
  await expect(dialog).toHaveText(found);

  await radio(page, "Teaching").click();
  await button(page, "Compare it with your order").click();
  await radio(page, "Shuffled").click();
  const shown = await page.getByRole("list", { name: "The shuffled order" }).getByRole("listitem").allTextContents();
  await button(page, "Use this order").click();
  await expect(dialog).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(examples(page).nth(shown.findIndex((row) => row.includes("Rainy")))).toContainText("Rainy");
});
