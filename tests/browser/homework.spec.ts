import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { button, dist, expect, field, pickFrom, radio, tab, test, visit } from "./pincer";

const sample = (name: string) => readFileSync(`${dist}/../tests/samples/homework/${name}`, "utf8");
const framed = (page: Page) => page.locator("iframe").contentFrame() as unknown as Page;

async function downloaded(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path());
}

const drop = (page: Page, files: Record<string, Uint8Array>) =>
  page.evaluate(
    (entries) => {
      const dataTransfer = new DataTransfer();
      for (const [name, bytes] of entries) dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    Object.entries(files).map(([name, bytes]) => [name, [...bytes]] as const),
  );

test("from nothing to a gradebook", async ({ page, site }) => {
  await visit(page, site);
  await pickFrom(page, "More", "Make a worksheet");
  await field(page, "Title of the worksheet").fill("Week 3");
  await button(page, "Add a generated problem").click();
  await button(page, "Add the open problem").click();
  await button(page, /^Task:/).click();
  await page.getByRole("menuitemradio", { name: "Build a hypothesis that fits" }).click();
  await field(page, "Points").fill("4");
  await field(page, "Heading").fill("Sport");
  await button(page, "Change page 2").click();
  await page.getByRole("menuitem", { name: "Move up" }).click();
  await page.reload();
  await expect(button(page, "1. Sport")).toBeVisible();
  await tab(page, "Give out").click();
  const link = await field(page, "Link").inputValue();
  expect(Object.keys(unzipSync(await downloaded(page, "SCORM package")))).toContain("imsmanifest.xml");
  // The draft may move on before the hand-ins come back.
  await tab(page, "Write").click();
  await button(page, "Add a generated problem").click();

  await page.goto(link);
  await field(page, "Your name").fill("=Zoë");
  await page.reload();
  await expect(field(page, "Your name")).toHaveValue("=Zoë");
  await button(page, "Start").click();
  await button(page, "Check").click();
  await page.reload();
  await radio(page, "Sunny").click();
  await button(page, "Check").click();
  await button(page, "Next").click();
  await button(page, "Skip").click();
  await button(page, "Hand in").click();
  const handIn = await downloaded(page, "Download the file");
  const code = await field(page, "Your code").inputValue();

  await page.goto(site);
  await page.getByRole("main").waitFor();
  await drop(page, { "all.zip": zipSync({ "a/zoe.txt": handIn, "b/cut.txt": strToU8(code.slice(0, -3)) }) });
  await expect(page.getByRole("row").nth(1).getByRole("cell")).toHaveText(["=Zoë", "2", "0", "2"]);
  expect(strFromU8(await downloaded(page, "Download the gradebook"))).toContain("\r\n'=Zoë,,2,0,2,40,\r\n");
  await radio(page, "Commonest mistakes").click();
  await expect(page.getByRole("list", { name: "Commonest mistakes" })).toContainText("covers a negative");
  await radio(page, "Not counted (1)").click();
  await expect(page.getByRole("list", { name: "Not counted" })).toContainText("cut short");
  await radio(page, "Students").click();
  await button(page, "=Zoë").click();
  await expect(framed(page).getByText(/^Try 1, wrong/)).toBeVisible();
});

test("pasted codes are marked against a roster, and are still there after a reload", async ({ page, site }) => {
  const lines = sample("codes.txt").split("\n");
  await visit(page, site);
  await pickFrom(page, "More", "Mark hand-ins");
  await button(page, "Paste codes").click();
  await field(page, "Codes").fill([lines[0], lines[1], lines[0]].join("\n"));
  await page.reload();
  await button(page, "Add these codes").click();
  await expect(page.getByText(/needs the worksheet/)).toBeVisible();
  await drop(page, { "five.json": strToU8(sample("five-tasks.json")) });
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Choose a roster file").click()]);
  await chooser.setFiles({
    name: "class.csv",
    mimeType: "text/csv",
    buffer: Buffer.from("Name,ID\nAnn,70000\nBo,2\n"),
  });
  await expect(
    page.getByText(/^1 hand-in counts\..* 2 are not counted\. 1 student on the roster has no/),
  ).toBeVisible();
  await radio(page, "Not counted (2)").click();
  await button(page, "Count it").click();
  await page.reload();
  await expect(page.getByText(/^2 hand-ins count\./)).toBeVisible();
});

test("the dialog comes back after a reload, but not once closed, nor on a new visit", async ({ page, site }) => {
  const reload = async () => {
    await page.reload();
    await page.getByRole("main", { includeHidden: true }).waitFor();
  };
  await visit(page, site);
  await pickFrom(page, "More", "Mark hand-ins");
  await reload();
  await expect(tab(page, "Mark")).toHaveAttribute("aria-selected", "true");
  await page.keyboard.press("Escape");
  await reload();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await pickFrom(page, "More", "Make a worksheet");
  await page.goto("about:blank");
  await visit(page, site);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a file that corrects the points is not undone by the draft", async ({ page, site }) => {
  const worksheet = JSON.parse(sample("five-tasks.json"));
  await visit(page, site);
  await pickFrom(page, "More", "Make a worksheet");
  await drop(page, { "five.json": strToU8(JSON.stringify(worksheet)) });
  await expect(button(page, "1. Trace a method")).toBeVisible();
  await tab(page, "Mark").click();
  await button(page, "Paste codes").click();
  await field(page, "Codes").fill(sample("codes.txt").split("\n")[0] ?? "");
  await button(page, "Add these codes").click();
  await expect(page.getByText(/out of 15\./)).toBeVisible();
  worksheet.pages[0].points += 10;
  await drop(page, { "five.json": strToU8(JSON.stringify(worksheet)) });
  await expect(page.getByText(/out of 25\./)).toBeVisible();
  await page.reload();
  await expect(page.getByText(/out of 25\./)).toBeVisible();
});
