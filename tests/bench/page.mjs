import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../tools/browsers.mjs";
import { shapes } from "./features.mjs";
import { dist } from "./pincer.mjs";
import { figure, row, table, verdict } from "./report.mjs";
import { median } from "./timing.mjs";
import { tasksDuring } from "./trace.mjs";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("./trace.mjs").Task} Task */

const halfFrame = 1000 / 60 / 2;
const quarterFrame = 4;
const longTask = 50;

/** @type {(tasks: Task[]) => number} */
const longest = (tasks) => Math.max(...tasks.map(({ ms }) => ms));
/** @type {(page: Page) => Promise<unknown>} */
const nextFrame = (page) => page.evaluate(() => new Promise((resolve) => requestAnimationFrame(resolve)));

/** @type {(page: Page, ...keys: string[]) => Promise<void>} */
async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await nextFrame(page);
  }
}

/** @type {(browser: import("@playwright/test").Browser, cores?: number) => Promise<Page>} */
async function newPage(browser, cores = 2) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 860 } });
  page.setDefaultTimeout(120_000);
  await page.addInitScript((value) => {
    localStorage.setItem("pincer-visited", "yes");
    Object.defineProperty(navigator, "hardwareConcurrency", { value });
    // Pixels are filled by another process, which without a graphics card would only hold the run up.
    WebGL2RenderingContext.prototype.drawElements = WebGL2RenderingContext.prototype.drawArraysInstanced = () => {};
  }, cores);
  await page.goto(pathToFileURL(join(dist, "pincer.html")).href);
  return page;
}

/** @type {(page: Page, path: string) => Promise<void>} */
async function openFile(page, path) {
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open file" }).click();
  await (await chooser).setFiles(path);
  await page.getByRole("button", { name: `Problem: ${basename(path).replace(/\.\w+$/, "")}` }).waitFor();
  await page.getByRole("heading", { name: /hypotheses fit/ }).waitFor();
}

/** An edit is the key's task and the frame that follows it. */
async function editsOfBuiltIns(/** @type {Page} */ page) {
  const menu = page.getByRole("button", { name: /^Problem:/ });
  await menu.click();
  const titles = await page
    .getByRole("menuitemradio")
    .evaluateAll((items) => items.map((item) => item.ariaLabel ?? ""));
  await press(page, "Escape");
  const edit = () => press(page, "y", "Control+z", "n", "Control+z");
  for (let round = 0; round < 5; ++round) await edit();
  const problems = [];
  for (const title of titles) {
    await menu.click();
    await page.getByRole("menuitemradio", { name: title }).click();
    const tasks = await tasksDuring(page, () => edit().then(edit));
    // An edit is its key's task, and the painting after it unless another key comes first.
    const edits = tasks.flatMap(({ ms, isKey }, at) => {
      const next = tasks.slice(at + 1).find((task) => task.isFrame || task.isKey);
      return isKey ? [ms + (next && !next.isKey ? next.ms : 0)] : [];
    });
    problems.push({ title, typical: median(edits), longest: longest(tasks) });
  }
  const slowest = problems.reduce((a, b) => (b.typical > a.typical ? b : a));
  const all = median(problems.map(({ typical }) => typical));
  row("an edit, on the median built-in problem", figure(all), "", verdict("4 ms", all < quarterFrame));
  const worst = Math.max(...problems.map((problem) => problem.longest));
  row(
    `an edit, on the slowest (${slowest.title})`,
    figure(slowest.typical),
    figure(worst),
    verdict("4 ms", slowest.typical < quarterFrame),
  );
}

/** @type {(page: Page, path: string) => Promise<void>} */
async function framesOfLattice(page, path) {
  await openFile(page, path);
  const box = await page.getByRole("group", { name: /^Lattice/ }).boundingBox();
  if (!box) throw new Error("The lattice is not on the page");
  const tasks = await tasksDuring(page, async () => {
    for (let step = 0; step < 40; ++step) {
      await page.mouse.move(box.x + box.width / 2 + 3 * step, box.y + box.height / 2);
      await page.mouse.wheel(0, step < 20 ? -150 : 150);
      await nextFrame(page);
    }
  });
  const typical = median(tasks.flatMap(({ ms, isFrame }) => (isFrame ? [ms] : [])));
  row(
    "a frame, zooming through 19,683 hypotheses",
    figure(typical),
    figure(longest(tasks)),
    verdict("8.3 ms", typical < halfFrame),
  );
}

/** Opens the file, edits it, steps back and looks at it in every way. */
async function useEveryView(/** @type {Page} */ page, /** @type {string} */ path) {
  await openFile(page, path);
  await press(page, "n", "Control+z", "ArrowLeft", "ArrowRight");
  for (const name of ["Members of G", "Walk", "Overview"]) {
    for (const part of await page.getByRole("radio", { name }).all()) await part.dispatchEvent("click");
    await nextFrame(page);
  }
  for (const name of ["Trees", "Instances", "Table", "Lattice"]) {
    await page.getByRole("tab", { name, exact: true }).click();
    await page.waitForTimeout(400);
  }
  for (const name of ["Focusing", "Find-S", "List-Then-Eliminate", "Candidate Elimination"]) {
    await page.getByRole("button", { name: /^Method:/ }).click();
    await page.getByRole("menuitemradio", { name, exact: true }).click();
    await page.waitForTimeout(400);
  }
}

/** @param {import("./main.mjs").Setting} setting */
export async function page({ workloads }) {
  const browser = await chromium.launch(chromiumOptions());
  try {
    const page = await newPage(browser);
    table(
      `The page's main thread, in Chromium ${browser.version()}`,
      "work",
      "median, ms",
      "longest task, ms",
      "target",
    );
    await editsOfBuiltIns(page);
    await framesOfLattice(page, workloads.path("pairs_18"));
    for (const name of [
      "pairs_18",
      "pairs_200",
      "dense_64_1000_90",
      "sparse_80_80_3",
      "table_100000_22",
      ...Object.keys(shapes),
    ]) {
      const path = workloads.path(name);
      const worst = longest(await tasksDuring(page, () => useEveryView(page, path)));
      row(`opening ${name}, an edit and every view`, "", figure(worst), verdict("50 ms", worst <= longTask));
    }
  } finally {
    await browser.close();
  }
}

/** How long Keep going takes to finish a count by the clock, on a machine that claims this many cores. */
async function keepGoing(/** @type {import("@playwright/test").Browser} */ browser, path = "", cores = 1) {
  const page = await newPage(browser, cores);
  await openFile(page, path);
  const button = page.getByRole("button", { name: "Keep going" });
  await button.waitFor();
  const counted = page.getByRole("heading", { name: /^\d.* hypotheses fit/ });
  const start = performance.now();
  await button.click();
  await counted.waitFor();
  const ms = performance.now() - start;
  await page.close();
  return ms;
}

/** @param {import("./main.mjs").Setting} setting */
export async function workers({ workloads }) {
  const browser = await chromium.launch(chromiumOptions());
  try {
    table("Keep going, by the clock", "workload", "one worker, ms", "two, ms", "gain", "target");
    for (const name of ["sparse_120_120_3", "box_300_8"]) {
      const one = await keepGoing(browser, workloads.path(name), 1);
      const two = await keepGoing(browser, workloads.path(name), 2);
      row(name, figure(one), figure(two), `${figure(one / two)}×`, verdict("1.7×", one >= 1.7 * two));
    }
  } finally {
    await browser.close();
  }
}
