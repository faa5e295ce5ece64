import type { Locator, Page } from "@playwright/test";
import { button, expect, explanation, linkTo, radio, tab, test, visit } from "./pincer";

const clean = "on,on,yes\non,off,yes\noff,on,no\noff,off,no\n";

async function choose(page: Page, opener: Locator, text: string) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), opener.click()]);
  await chooser.setFiles({ name: "table.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
}

test("noisy rules lead the cures, outlast a reload, and are evaluated", async ({ page, site }) => {
  await visit(page, await linkTo(site, `a,b,label\n${clean.repeat(10)}on,on,no\noff,on,yes\n`));
  const cures = page.getByRole("region", { name: "Picture" });
  await expect(cures).toContainText("Cures, best first");
  await expect(cures.getByRole("button", { name: /^(Learn|Set aside)/ })).toHaveText([/noisy/, /Set aside/, /1 rule/]);
  await button(page, "Learn 1 noisy rule").click();
  await expect(explanation(page)).toContainText("Yes if this rule says so");
  await page.waitForTimeout(600);
  await page.reload();
  await expect(button(page, "Rule 1: a is on, covers 20 yeses and 1 no")).toBeVisible();

  await button(page, "How good are they?").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("95.2% right: 40 of 42 rows. 2 wrong, 0 undecided.");
  await expect(dialog).toContainText("Example 41 is no, called yes");
  await radio(page, "On a tagged file").click();
  await choose(page, button(page, "Choose a file"), `a,b,label\n${clean}`);
  await expect(dialog).toContainText("100% right: 4 of 4 rows.");
  await radio(page, "One conjunction").click();
  await expect(dialog).toContainText("0 wrong, 4 undecided.");
});

test("a table's classes are learned at once, outlast a reload, and are exported", async ({ page, site }) => {
  await visit(page, site);
  await choose(page, button(page, "Open file"), "a,b,kind\nx,p,one\nx,q,one\ny,r,two\nz,r,two\ny,p,three\nz,q,three\n");
  await button(page, "Learn all 3 classes").click();
  const dialog = page.getByRole("dialog", { name: "All 3 classes" });
  await expect(dialog).toContainText("If b is r");
  await expect(dialog).toContainText("right on rows held back from learning");
  await tab(page, "Classify").click();
  await choose(page, button(page, "Choose a file"), "a,b\nx,r\n");
  await expect(dialog.getByRole("textbox")).toHaveValue(/x,r,undecided,one \/ two/);
  await tab(page, "Export").click();
  await expect(dialog.getByRole("textbox")).toHaveValue(/\| b is r \| 2 \| 0 \|.*## Accuracy by cross-validation/s);

  await tab(page, "Accuracy").click();
  const noise = page.getByRole("checkbox", { name: "Allow for noise" });
  await noise.click();
  await page.waitForTimeout(600);
  await page.reload();
  await expect(dialog.getByRole("table", { name: "Confusion matrix" }).getByRole("row")).toHaveCount(4);
  await expect(noise).toBeChecked();

  await page.goBack();
  await expect(dialog).toBeHidden();
  await page.goForward();
  await button(page, "Close").click();
  await expect(dialog).toBeHidden();
  await button(page, "Learn all 3 classes").click();
  await expect(dialog).toContainText("If b is r");
});
