import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import {
  button,
  examples,
  expect,
  explanation,
  field,
  group,
  headline,
  openBuiltIn,
  pickFrom,
  radio,
  tab,
  test,
  visit,
} from "./pincer";

const picker = (page: Page) => button(page, /^Problem:/);
const bar = (page: Page) => page.getByRole("region", { name: "Exercise" });
const menuItem = (page: Page, name: string | RegExp) => page.getByRole("menuitem", { name, exact: true });
const listed = (page: Page) => page.getByRole("list", { name: "My problems" }).getByRole("listitem");

async function openMyProblems(page: Page) {
  await picker(page).click();
  await menuItem(page, /my problems…$/).click();
}

async function openTable(page: Page, name: string, rows: number) {
  const lines = Array.from({ length: rows }, (_, at) => `a${at % 3},b${at % 5},${at % 3 ? "no" : "yes"}`);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Open file").click()]);
  await chooser.setFiles({
    name,
    mimeType: "text/csv",
    buffer: Buffer.from(["first,second,label", ...lines].join("\n")),
  });
  await expect(headline(page)).toContainText(`all ${rows.toLocaleString("en")} examples`);
}

/** Presses the key and reloads in one task, so that nothing can wait for a timer. */
async function pressAndReload(page: Page, key: string) {
  const reloaded = page.waitForEvent("load");
  await page.evaluate((key) => {
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    location.reload();
  }, key);
  await reloaded;
}

test("a problem that was made outlasts opening another and a reload, and Back returns to it", async ({
  page,
  site,
}) => {
  await visit(page, site);
  await picker(page).click();
  await menuItem(page, "New problem").click();
  await field(page, "Title").fill("Mine");
  await field(page, "New attribute").fill("Sky: Sunny, Rainy");
  await page.keyboard.press("Enter");
  await openBuiltIn(page, /transport/);
  await page.reload();
  await expect(picker(page)).toContainText("transport");
  await page.goBack();
  await expect(picker(page)).toHaveText("Mine");
  await expect(button(page, "Undo")).toHaveAttribute("title", /^Undo add "Sky"/);
  await page.goBack();
  await expect(picker(page)).toContainText("enjoy sport");
  await page.goto("about:blank");
  await page.goto(site);
  await picker(page).click();
  await menuItem(page, "Mine").click();
  await expect(headline(page)).toHaveText(/^All 4 hypotheses/);
});

test("my problems are renamed, duplicated and deleted, singly or all at once", async ({ page, site }) => {
  await visit(page, site);
  await page.keyboard.press("y");
  await openBuiltIn(page, /transport/);
  await page.keyboard.press("n");
  await openMyProblems(page);
  const change = async (title: string | RegExp, action: string) => {
    await page.getByRole("button", { name: title }).last().click();
    await menuItem(page, action).click();
  };
  await change(/^Change .*sport\?$/, "Rename");
  await field(page, "New title").fill("<b>Days</b>");
  await page.keyboard.press("Enter");
  await change("Change <b>Days</b>", "Duplicate");
  await expect(listed(page)).toHaveCount(3);
  await change(/^Change Which transport/, "Delete");
  await button(page, "Delete").click();
  await expect(listed(page)).toHaveCount(2);

  await page.reload();
  await openMyProblems(page);
  await expect(button(page, "Open <b>Days</b> (copy)")).toBeVisible();
  await button(page, "Delete all").dblclick();
  await expect(listed(page)).toHaveCount(2);
  await button(page, "Delete all").click();
  await expect(page.getByRole("dialog")).toContainText("Nothing here");
  await page.reload();
  await picker(page).click();
  await expect(menuItem(page, /my problems…$/)).toHaveCount(0);
});

test("large tables keep their own edits, however soon the reload comes", async ({ page, site }) => {
  await visit(page, site);
  await openTable(page, "first.csv", 100_000);
  await pressAndReload(page, "n");
  await expect(headline(page)).toContainText("all 100,001 examples");
  const first = page.url();
  expect(first).toContain("#kept=");
  await openTable(page, "second.csv", 30_000);
  await page.reload();
  await expect(picker(page)).toHaveText("second");
  await expect(button(page, "Undo")).toBeDisabled();
  await page.goto(first);
  await expect(headline(page)).toContainText("all 100,001 examples");
  await button(page, "Undo").click();
  await expect(headline(page)).toContainText("all 100,000 examples");
});

test("a problem that the first release stored opens at its old address, and joins my problems", async ({
  page,
  site,
}) => {
  const sample: { key: [number, string, string]; gzipped: string }[] = JSON.parse(
    readFileSync(new URL("samples/first-form.json", import.meta.url), "utf8"),
  );
  const parts = sample.map(({ key, gzipped }) => ({ key, bytes: [...gunzipSync(Buffer.from(gzipped, "base64"))] }));
  await page.route(`${site}blank`, (route) =>
    route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto(`${site}blank`);
  await page.evaluate(async (parts) => {
    const opening = indexedDB.open("pincer");
    opening.onupgradeneeded = () => {
      const kept = opening.result.createObjectStore("kept");
      for (const { key, bytes } of parts) kept.put(new Blob([new Uint8Array(bytes)]), key);
    };
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    opening.result.close();
  }, parts);
  await visit(page, `${site}#kept=${sample[0].key[0]}`);
  for (let visits = 0; visits < 2; visits++) {
    await expect(picker(page)).toHaveText("Stored größe");
    await expect(tab(page, "Table")).toHaveAttribute("aria-selected", "true");
    await expect(page.getByRole("slider")).toHaveAttribute("aria-valuenow", "17999");
    await expect(radio(page, "big")).toBeChecked();
    await expect(explanation(page)).toContainText(/skips 1 example.*colour is switched off/);
    await page.reload();
  }
  await openMyProblems(page);
  await expect(listed(page)).toHaveCount(1);
});

test("when storage is refused, the page says so and offers Export", async ({ page, site }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await visit(page, site);
  const warning = page.getByRole("region", { name: "Not saved" });
  await expect(warning).toHaveCount(0);
  await page.keyboard.press("y");
  await warning.getByRole("button", { name: "Export" }).click();
  expect(JSON.parse(await field(page, "Text").inputValue()).examples).toHaveLength(5);
  await page.reload();
  await expect(examples(page)).toHaveCount(5);
});

test("two tabs on one problem lose neither's edits", async ({ page, site, context }) => {
  await visit(page, site);
  await page.keyboard.press("y");
  const other = await context.newPage();
  await visit(other, site);
  await picker(other).click();
  await menuItem(other, /enjoy sport/).click();
  await expect(examples(other)).toHaveCount(5);
  await other.keyboard.press("n");
  await expect(examples(page)).toHaveCount(6);
  await page.keyboard.press("n");
  await other.reload();
  await expect(examples(other)).toHaveCount(7);
});

test("an exercise, a game and open rules come back after a reload", async ({ page, site }) => {
  await visit(page, site);
  await button(page, "Practice").click();
  await button(page, "Start with this problem").click();
  await button(page, "Show the answer").click();
  await button(page, "Next example").click();
  await radio(page, "Rainy").click();
  await button(page, "Check").click();
  await page.reload();
  await expect(bar(page)).toContainText("Score 0 of 4");
  await expect(radio(page, "Rainy")).toBeChecked();
  await expect(page.locator("p[role=alert]")).toContainText("misses positive example 2");
  await button(page, "Leave").click();

  await pickFrom(page, "Explore", "You guess");
  await button(page, "Ask Pincer").click();
  await expect(tab(page, "Attributes")).toHaveCount(0);
  const asked = await examples(page).allTextContents();
  await page.reload();
  await expect(examples(page)).toHaveText(asked);
  await button(page, "Leave the game").click();
  await expect(examples(page)).toHaveCount(4);

  await openBuiltIn(page, /tennis/);
  await button(page, "Learn 3 rules").click();
  await button(page, /^Rule 2:/).click();
  await page.reload();
  await expect(picker(page)).toContainText("Rule 2 of 3");
  await radio(page, "Overcast").click();
  await expect(group(page, "Verdict of the rules")).toHaveText(/Yes, by rule [13]/);
});

test("an edit that a slow disk has not yet taken outlasts a reload", async ({ page, site }) => {
  await visit(page, site);
  await button(page, "Yes").click();
  await expect(examples(page)).toHaveCount(5);
  // A transaction that never ends keeps every later one waiting.
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        const opening = indexedDB.open("pincer-problems");
        opening.onsuccess = () => {
          const store = opening.result.transaction("work", "readwrite").objectStore("work");
          const keepBusy = () => {
            store.count().onsuccess = () => resolve(keepBusy());
          };
          keepBusy();
        };
      }),
  );
  await button(page, "No").click();
  await expect(examples(page)).toHaveCount(6);
  await page.reload();
  await expect(examples(page)).toHaveCount(6);
});

test("a double click is one click, except on the buttons that step", async ({ page, site }) => {
  await visit(page, site);
  await button(page, "Yes").dblclick();
  await expect(examples(page)).toHaveCount(5);
  await button(page, "Previous example").dblclick();
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuenow", "3");
  await button(page, "Undo").click();

  await button(page, "Practice").dblclick();
  await button(page, "Start with this problem").click();
  for (let question = 0; question < 3; question++) {
    await button(page, "Show the answer").click();
    await button(page, "Next example").dblclick();
    await expect(page.locator("p[role=alert]")).toHaveCount(0);
  }
  await button(page, /^Remove .*Same⟩/).click();
  await button(page, /^Copy ⟨Sunny, Warm/).click();
  for (const name of ["Water", "Forecast"])
    await page.getByRole("radiogroup", { name }).getByRole("radio", { name: "any" }).click();
  await button(page, "Make it S").click();
  await button(page, "Check").dblclick();
  await expect(bar(page)).toContainText("Final score 1 of 4");
});

test("typed text waits through Escape, a refusal, scrolling and a reload", async ({ page, site }) => {
  await visit(page, site);
  await tab(page, "Attributes").click();
  await button(page, "Attribute Sky").click();
  await button(page, "Outline").click();
  await field(page, "Outline").fill("Dry\nSunny\nCloudy\nRainy");
  for (const key of ["ArrowUp", "Tab", "ArrowUp", "Tab", "Tab", "Shift+Tab", "Escape"]) await page.keyboard.press(key);
  await button(page, "Rename Sunny").click();
  await field(page, "New name for Sunny").fill("rainy");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("region", { name: "Notice" })).toContainText("already has");
  await expect(field(page, "New name for Sunny")).toHaveValue("rainy");
  await tab(page, "Examples").click();
  await tab(page, "Attributes").click();
  await field(page, "Title").fill("Half a tit");

  await page.reload();
  await expect(field(page, "Title")).toHaveValue("Half a tit");
  await expect(field(page, "New name for Sunny")).toHaveValue("rainy");
  await field(page, "New name for Sunny").press("Escape");
  await button(page, "Outline").click();
  await expect(field(page, "Outline")).toHaveValue("Dry\n  Sunny\n  Cloudy\nRainy");
  await page.keyboard.press("Control+Enter");
  await button(page, "Rename Dry").click();
  await page.keyboard.type("Fair");
  for (const key of ["Enter", "Backspace"]) await page.keyboard.press(key);
  await expect(button(page, "Rename Fair")).toBeFocused();
  await expect(button(page, "Rename Sunny")).toBeVisible();
});

test("the Embed dialog keeps its choices while the page moves on", async ({ page, site }) => {
  await visit(page, site);
  await pickFrom(page, "More", "Embed");
  await button(page, /^View:/).click();
  await page.getByRole("menuitemradio", { name: "Instances" }).click();
  await button(page, "Close").click();
  await page.keyboard.press("y");
  await pickFrom(page, "More", "Embed");
  await expect(button(page, "View: Instances")).toBeVisible();
});

test("Change outlasts a failed open and a reload, and never drops the edits", async ({ page, site }) => {
  await visit(page, site);
  await openTable(page, "small.csv", 12);
  await page.keyboard.press("n");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Open file").click()]);
  await chooser.setFiles({ name: "broken.json", mimeType: "text/plain", buffer: Buffer.from("{") });
  await expect(page.getByRole("region", { name: "Notice" })).toContainText("was not opened");
  await page.setViewportSize({ width: 390, height: 720 });
  const change = async () => {
    await button(page, "More").click();
    await menuItem(page, "Change how it was read").click();
  };
  for (let visits = 0; visits < 2; visits++) {
    await change();
    await button(page, "Open").click();
    await expect(headline(page)).toContainText("all 13 examples");
    await page.reload();
  }
  await change();
  await button(page, /^Use of second/).click();
  await page.getByRole("menuitemradio", { name: "Leave out" }).click();
  await button(page, "Open").click();
  await expect(page.getByRole("region", { name: "Notice" })).toContainText(
    "The version with your edits stays in My problems",
  );
  await page.goBack();
  await expect(headline(page)).toContainText("all 13 examples");
  await expect(page.getByRole("region", { name: "Notice" })).toHaveCount(0);
});

test("a plain link opens as a dropped file does, at the start and later", async ({ page, site }) => {
  const link = (rows: string, options = "") =>
    `${site}#table=${encodeURIComponent(`sky,wind,play\n${rows}`)}${options}&end`;
  await visit(page, link("sun,weak,yes\nrain,weak,no", "&method=focusing"));
  await expect(examples(page)).toHaveCount(2);
  await expect(button(page, "Method: Focusing")).toBeVisible();
  await page.goto(link("sun,weak,ok\nrain,weak,sick\nrain,strong,sick", "&positive=sick"));
  await expect(examples(page)).toHaveCount(3);
  await page.goBack();
  await expect(examples(page)).toHaveCount(2);
  await page.goto(link("sun,weak,yes").replace("&end", ""));
  await expect(page.getByRole("region", { name: "Notice" })).toContainText("cut short");
});
