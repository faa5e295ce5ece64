import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { button, dist, expect, radio, serve, test } from "./pincer";

/** What the LMS has stored, and the calls of it that are made to fail. */
declare const lms: {
  stored: { suspend_data: string; core: { lesson_status: string; exit: string; score: { raw: string } } };
  longest: number;
  errors: string[];
  failing: string[];
  finished: number;
};
declare function launch(): void;

const tasks = ["hypothesis", "trace", "boundaries", "classify", "question", "conflict"];
const first = {
  task: "hypothesis",
  points: 19,
  problem: {
    attributes: [{ name: "Sky", values: ["Sunny", "Rainy"] }],
    examples: [
      { values: ["Sunny"], positive: true },
      { values: ["Rainy"], positive: false },
    ],
  },
};
const generated = Array.from({ length: 19 }, (_, at) => ({
  task: tasks[at % tasks.length],
  generate: { difficulty: "hard", pattern: at },
}));

/** An LMS that keeps only what is committed, with the package two frames down. */
const lmsPage = `<!doctype html><link rel="icon" href="data:,"><body style="margin:0"><script src="runtime.js"></script><script>
  lms = { stored: { core: { student_id: "s7", student_name: "Lovelace, Ada" } }, longest: 0, errors: [], failing: [], finished: 0 };
  function launch() {
    document.querySelector("iframe")?.remove();
    const runtime = new Scorm12API({ logLevel: 5 });
    const { student_id, student_name, lesson_status, score } = lms.stored.core;
    runtime.loadFromJSON({ suspend_data: lms.stored.suspend_data, core: { student_id, student_name, lesson_status, score } });
    window.API = new Proxy(runtime, { get: (_, name) => (...args) => {
      if (lms.failing.includes(name)) { if (name === "LMSCommit") return "false"; throw new Error("No connection"); }
      const result = runtime[name](...args);
      if (runtime.LMSGetLastError() !== "0") lms.errors.push(name + args);
      if (args[0] === "cmi.suspend_data" && args[1]) lms.longest = Math.max(lms.longest, args[1].length);
      if (name === "LMSCommit") lms.stored = runtime.renderCMIToJSONObject().cmi;
      if (name === "LMSFinish") lms.finished++;
      return result;
    } });
    document.body.insertAdjacentHTML("beforeend", '<iframe src="player.html" style="width:100%;height:820px;border:0"></iframe>');
  }</script>`;

async function openLms(page: Page, pages: object[]) {
  const { assign } = await import(pathToFileURL(`${dist}/pincer.mjs`).href);
  const worksheet = { pincerWorksheet: 1, title: "Week 3", homework: true, tries: 1, pages };
  const { scorm } = await assign(worksheet, { page: readFileSync(`${dist}/pincer.html`) });
  const host = await serve(test.info().outputPath(), {
    ...Object.fromEntries(Object.entries(unzipSync(scorm)).map(([name, bytes]) => [`/sco/${name}`, strFromU8(bytes)])),
    "/index.html": lmsPage,
    "/player.html": '<iframe src="sco/index.html" style="width:100%;height:780px;border:0"></iframe>',
    "/runtime.js": readFileSync(`${dist}/../node_modules/scorm-again/dist/scorm12.min.js`, "utf8"),
  });
  page.once("close", host.close);
  await page.goto(host.url);
  const launcher = page.frameLocator("iframe").frameLocator("iframe");
  return { launcher, pincer: launcher.frameLocator("iframe") as unknown as Page };
}

const core = (page: Page) => expect.poll(() => page.evaluate(() => lms.stored.core));

async function pointsInBackup(page: Page) {
  const { grade } = await import(pathToFileURL(`${dist}/pincer.mjs`).href);
  const backup = await page.evaluate(() =>
    Object.entries(localStorage).find(([key]) => key.startsWith("pincer-scorm")),
  );
  const { students } = await grade({ pincerWorksheet: 1, homework: true, tries: 1, pages: [first] }, backup?.[1] ?? "");
  return students[0]?.total;
}

async function answerFirst(pincer: Page) {
  await radio(pincer, "Sunny").click();
  await button(pincer, "Check").click();
}

/** Gives each question whatever answer is quickest. */
async function answerAnyhow(pincer: Page, task: string) {
  const press = (name: string | RegExp) => button(pincer, name).press("Enter");
  if (task === "classify") for (let at = 0; at < 5; at++) await radio(pincer, "No").nth(at).press("Space");
  if (task === "question") await pincer.getByRole("radio").first().press("Space");
  if (task === "conflict") await pincer.getByRole("checkbox").first().press("Space");
  for (let step = task === "trace" ? 6 : 1; step > 0; step--) {
    await press("Check");
    await press(step > 1 ? "Next example" : /^(Next|Finish)$/);
  }
}

test("in scorm-again, a student answers, closes, resumes and finishes 20 tasks", async ({ page }) => {
  const { launcher, pincer } = await openLms(page, [first, ...generated]);
  await page.evaluate(() => launch());
  await core(page).toMatchObject({ lesson_status: "incomplete" });
  await answerFirst(pincer);
  await core(page).toMatchObject({ lesson_status: "incomplete", exit: "suspend", score: { raw: "50" } });
  await button(pincer, "Next").click();
  await expect(pincer.getByText(/^2 of 20/)).toBeVisible();

  // They come back on another computer.
  await page.evaluate(() => document.querySelector("iframe")?.remove());
  await page.evaluate(() => localStorage.clear());
  expect(await page.evaluate(() => lms.finished)).toBe(1);
  await page.evaluate(() => launch());
  await expect(pincer.getByText(/^2 of 20/)).toBeVisible();
  for (const { task } of generated) await answerAnyhow(pincer, task);
  await button(pincer, "Hand in").click();
  await core(page).toMatchObject({ lesson_status: "completed", exit: "" });
  await expect(launcher.getByText("The course site has your score.")).toBeVisible();

  const { stored, longest, errors } = await page.evaluate(() => lms);
  expect(errors).toEqual([]);
  expect(longest).toBeGreaterThan(200);
  expect(longest).toBeLessThanOrEqual(4096);
  const { grade } = await import(pathToFileURL(`${dist}/pincer.mjs`).href);
  const worksheet = { pincerWorksheet: 1, homework: true, tries: 1, pages: [first, ...generated] };
  const [student] = (await grade(worksheet, stored.suspend_data)).students;
  expect(student).toMatchObject({ name: "Lovelace, Ada", id: "s7" });
  expect(Number(stored.core.score.raw)).toBeCloseTo((100 * student.total) / 38, 1);
});

test("when the LMS's calls fail, the student is told and loses nothing", async ({ page }) => {
  const { launcher, pincer } = await openLms(page, [first]);
  const relaunch = (failing: string[]) =>
    page.evaluate((names) => {
      document.querySelector("iframe")?.remove();
      lms.failing = names;
      launch();
    }, failing);
  await relaunch(["LMSSetValue", "LMSCommit", "LMSFinish"]);
  await answerFirst(pincer);
  await expect(pincer.getByText(/19 of 19 points/)).toBeVisible();
  await expect(launcher.getByRole("alert")).toContainText("did not save");
  // That alert has been up since an earlier message, and the one with the mark may still be on its way.
  await expect.poll(() => pointsInBackup(page)).toBe(19);

  await relaunch([]);
  await core(page).toMatchObject({ score: { raw: "100" } });
  await expect(launcher.getByRole("alert")).toHaveCount(0);

  const kept = await page.evaluate(() => lms.stored.suspend_data);
  for (const call of ["LMSInitialize", "LMSGetValue"]) {
    await relaunch([call]);
    await expect(launcher.getByRole("alert")).toContainText("not answering");
    await expect(pincer.getByRole("main")).toBeVisible();
  }
  await button(pincer, "Finish").click();
  await button(pincer, "Hand in").click();
  await expect(button(pincer, "Download the file")).toBeVisible();
  expect(await page.evaluate(() => lms.stored.suspend_data)).toBe(kept);
});

test("an old backup in this browser gives way to later work done in another", async ({ page }) => {
  const { pincer } = await openLms(page, [first]);
  const close = () => page.evaluate(() => document.querySelector("iframe")?.remove());
  await page.evaluate(() => {
    lms.failing = ["LMSSetValue", "LMSCommit"];
    launch();
  });
  await expect(radio(pincer, "Sunny")).toBeVisible();
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage).join())).toContain("pincer-scorm-");
  await close();
  const backups = await page.evaluate(() => Object.entries(localStorage));

  await page.evaluate(() => {
    localStorage.clear();
    lms.failing = [];
    launch();
  });
  await answerFirst(pincer);
  await core(page).toMatchObject({ score: { raw: "100" } });
  await close();

  await page.evaluate((entries) => {
    localStorage.clear();
    for (const [key, value] of entries) localStorage.setItem(key, value);
    launch();
  }, backups);
  await expect(pincer.getByText(/19 of 19 points/)).toBeVisible();
});
