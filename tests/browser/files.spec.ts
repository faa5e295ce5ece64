import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { workbook } from "../cli/support.mjs";
import { button, examples, expect, headline, radio, tab, test, visit } from "./pincer";

const sport = `Day,Sky,Air,Wind,Play
D1,Sunny,Warm,Strong,Yes
D2,Sunny,Warm,Strong,Yes
D3,Rainy,Cold,Strong,No
D4,Sunny,Warm,?,Yes
`;
const animals = "legs;fur;kind\nfour;some;cat\ntwo;none;bird\nnone;none;odd\nsix;some;odd\n";

const notice = (page: Page) => page.getByRole("region", { name: "Notice" });
const checkbox = (page: Page, name: string) => page.getByRole("checkbox", { name, exact: true });
const row = (page: Page, example: number) => page.locator(`[role=row][aria-rowindex="${example + 1}"]`);

/** The file holds `text`, and then `repeated` that many times. */
async function drop(page: Page, name: string, text: string, repeated = "", times = 0) {
  const dataTransfer = await page.evaluateHandle(
    ({ name, text, repeated, times }) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text, repeated.repeat(times)], name));
      return transfer;
    },
    { name, text, repeated, times },
  );
  await page.dispatchEvent("body", "dragover", { dataTransfer });
  await page.dispatchEvent("body", "drop", { dataTransfer });
}

const paste = (page: Page, text: string) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);

async function download(page: Page, name: string) {
  await expect(button(page, name)).toBeEnabled();
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

test.beforeEach(({ page, site }) => visit(page, site));

test("a clear file opens at once, says how it was read, and can be read another way", async ({ page }) => {
  await drop(page, "days.csv", sport);
  await expect(notice(page)).toContainText("4 examples; Play = Yes is positive; Day names the rows; 1 unknown value");
  await expect(headline(page)).toHaveText("3 of 19 hypotheses fit all 4 examples");
  await button(page, "Change").click();
  await button(page, /^Use of Air/).click();
  await page.getByRole("menuitemradio", { name: "Leave out" }).click();
  await expect(page.getByText("Air is left out")).toBeVisible();
  await button(page, "Open").click();
  await expect(headline(page)).toContainText("1 of 7 hypotheses");

  await tab(page, "Table").click();
  await button(page, "Dismiss").click();
  await button(page, "Change how it was read").click();
  await checkbox(page, "No").click();
  await expect(page.getByText("Yes or No is positive")).toBeVisible();
  await button(page, "Cancel").click();
  await expect(page.getByText("Read 4 examples; Play = Yes is positive")).toBeVisible();
  await tab(page, "Lattice").click();

  await drop(page, "ragged.csv", "a,b,ok\nx,y,yes\nx,no\nx,z,no\n");
  await expect(notice(page)).toContainText('"ragged.csv" was not opened. Row 3 has 2 cells');
  await expect(headline(page)).toContainText("1 of 7 hypotheses");
});

test("an unclear paste opens a preview that shows which classes a conjunction fits", async ({ page }) => {
  await paste(page, animals.replaceAll(";", "\t"));
  const classes = page.getByRole("group", { name: "Classes" });
  await expect(classes.getByText("one rule fits", { exact: true })).toHaveCount(2);
  await expect(classes.getByText("no single rule fits")).toHaveCount(1);
  await expect(button(page, "Open")).toBeDisabled();
  await checkbox(page, "bird").click();
  await button(page, "Open").click();
  await expect(notice(page)).toContainText("kind = bird is positive");

  await paste(page, "n,ok\n1.5,yes\n2.5,yes\nn/a,no\n4,yse\n");
  await button(page, "Count the unticked values as no").click();
  await button(page, 'Read "n/a" as unknown').click();
  await expect(button(page, "Open")).toBeEnabled();
  await button(page, "Cancel").click();
  await expect(examples(page).first()).toContainText("four some");
});

test("a workbook comes through the picker, and its other sheet can be chosen", async ({ page }) => {
  const sheet = (value: string) => [
    ["größe", "ok"],
    [value, true],
    ["klein", false],
  ];
  const buffer = Buffer.from(workbook({ First: sheet("groß"), Second: sheet("大") }));
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Open file").click()]);
  await chooser.setFiles({ name: "sizes.xlsx", mimeType: "application/octet-stream", buffer });
  await expect(examples(page).first()).toContainText("groß");
  await button(page, "Change").click();
  await button(page, /^Sheet/).click();
  await page.getByRole("menuitemradio", { name: "Second" }).click();
  await expect(page.getByText("大, klein")).toBeVisible();
  await button(page, "Open").click();
  await expect(examples(page).first()).toContainText("大");
});

test("a slip is merged only when asked, and a dropped hierarchy makes a tree", async ({ page }) => {
  await drop(page, "peas.csv", "skin,ok\nwrinkled,yes\nwrinkled,yes\nwrinkeld,yes\ndented,yes\nsmooth,no\n");
  await expect(page.getByText('"wrinkeld" (1 example) may be a slip for "wrinkled"')).toBeVisible();
  await expect(examples(page).nth(2)).toContainText("wrinkeld");
  await button(page, "Merge them").click();
  await expect(examples(page).nth(2)).toContainText("wrinkled");
  await drop(page, "skins.csv", "wrinkled;rough;*\ndented;rough;*\nsmooth;smooth;*\n");
  await expect(headline(page)).toContainText("1 of 6 hypotheses");
});

test("a long read shows its progress, and cancelling it leaves the problem alone", async ({ page }) => {
  await drop(page, "long.csv", "", `${'"x",'.repeat(20)}yes\n`, 1_500_000);
  await expect(page.getByRole("dialog", { name: "Reading the file" }).getByRole("progressbar")).toBeAttached();
  await button(page, "Cancel").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(headline(page)).toContainText("6 of 973");
});

test("the table holds 100,000 rows, marks what taught, and edits in place", async ({ page }) => {
  await drop(page, "many.csv", "sky,wind,ok\nsun,weak,yes\nrain,weak,no\n", "sun,weak,yes\n", 99_998);
  await tab(page, "Table").click();
  await expect(headline(page)).toHaveText("2 of 100,000 examples changed S or G");
  await expect(row(page, 1).getByRole("button", { name: "Changed S", exact: true })).toBeVisible();
  await row(page, 1).getByRole("button", { name: "weak" }).focus();
  await page.keyboard.press("End");
  await expect(row(page, 100_000).getByRole("button", { name: "weak" })).toBeFocused();
  await page.keyboard.press("Enter");
  await page.getByRole("textbox", { name: "Value" }).fill("gale");
  await page.keyboard.press("Enter");
  await expect(headline(page)).toHaveText("3 of 100,000 examples changed S or G");
  await button(page, "Dismiss").click();
  await expect(page.getByText("Changed since it was read")).toBeVisible();
  await checkbox(page, "Only those that changed S or G").click();
  await expect(page.getByRole("row")).toHaveCount(4);
  await row(page, 3).getByRole("button", { name: "gale" }).click();
  await page.getByRole("menuitemradio", { name: "weak" }).click();
  await expect(page.getByRole("row")).toHaveCount(3);
});

test("every export can be read on the page and downloaded", async ({ page }) => {
  await drop(page, "<b>.csv", sport.replaceAll("Sunny", "<i>=1"));
  await expect(headline(page)).toContainText("3 of 19");
  await button(page, "Export").click();
  const text = page.getByRole("textbox", { name: "Text" });
  const problem = await download(page, "Download");
  expect(problem.name).toBe("b.json");
  await expect(text).toHaveValue(problem.bytes.toString());
  for (const [format, expected] of [
    ["Examples as CSV", /D4,<i>=1,Warm,\?,yes/],
    ["Result as JSON", /"size": "3"/],
    ["Steps as Markdown", /\| 3 \| − Rainy, Cold, Strong \| ⟨&lt;i>=1/],
    ["Steps as LaTeX", /\\begin\{tabular\}/],
  ] as const) {
    await radio(page, format).click();
    await expect(text).toHaveValue(expected);
  }
  await radio(page, "Picture").click();
  const svg = (await download(page, "Download SVG")).bytes.toString();
  expect(svg).toMatch(/<text.*⟨&#60;i&#62;=1, Warm, \?⟩/);
  expect(svg).toMatch(/>3 of 19 hypotheses fit.*\n.*\? is any value</);
  const width = Number(/width="([\d.]+)"/.exec(svg)?.[1]);
  await expect(page.getByRole("img", { name: "Preview" })).toHaveJSProperty("naturalWidth", Math.round(width));
  const png = (await download(page, "Download PNG")).bytes;
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", Math.round(width) * 2]);

  await page.keyboard.press("Escape");
  await drop(page, "other.csv", "a,ok\nx,yes\ny,no\n");
  await expect(headline(page)).toContainText("1 of 4");
  await drop(page, problem.name, problem.bytes.toString());
  await expect(headline(page)).toContainText("3 of 19");
});

test("the label's column is picked in the preview", async ({ page }) => {
  await drop(page, "fungi.csv", "class,cap,home\nbad,flat,wood\nfine,bell,field\nfine,bell,path");
  await button(page, /^Label column/).click();
  await page.getByRole("menuitemradio", { name: "cap" }).click();
  await page.getByRole("checkbox", { name: "bell" }).click();
  await button(page, "Open").click();
  await expect(page.getByRole("region", { name: "Notice" })).toContainText("cap = bell is positive");
});

test("a file of untagged instances gets a column of verdicts", async ({ page }) => {
  await button(page, "More").click();
  await page.getByRole("menuitem", { name: "Classify a file" }).click();
  const rows = [
    "Sunny,Warm,Normal,Strong,Cool,Change",
    "Rainy,Cold,Normal,Weak,Warm,Same",
    "Sunny,Warm,Normal,Calm,Warm,Same",
  ];
  await drop(page, "days.csv", rows.join("\n"));
  await expect(page.getByText("3 instances: 1 yes, 1 no, 1 undecided")).toBeVisible();
  const { bytes } = await download(page, "Download");
  expect(bytes.toString().split("\r\n").slice(1, 4)).toEqual([
    `${rows[0]},yes`,
    `${rows[1]},no`,
    `${rows[2]},undecided`,
  ]);
  await page.keyboard.press("Escape");
  await expect(examples(page)).toHaveCount(4);
});

test("a file can be opened during an exercise", async ({ page }) => {
  await button(page, "Practice").click();
  await button(page, "Start with this problem").click();
  await drop(page, "days.csv", sport);
  await expect(headline(page)).toHaveText("3 of 19 hypotheses fit all 4 examples");
});
