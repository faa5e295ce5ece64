import { pathToFileURL } from "node:url";
import type { FrameLocator, Page } from "@playwright/test";
import { button, centreOf, dist, expect, headline, openBuiltIn, pickFrom, serve, test, visit } from "./pincer";

type Message = { type: string; id?: number; state?: Record<string, unknown>; message?: string; height?: number };
declare const heard: Message[];

const embedded = (frame: FrameLocator) => frame as unknown as Page;
const figure = (page: Page, at = 0) => embedded(page.locator("iframe").nth(at).contentFrame());
const allFit = "6 of 973 hypotheses fit all 4 examples";

async function choose(page: Page, setting: string, choice: string) {
  await page
    .getByRole("dialog")
    .getByRole("button", { name: new RegExp(`^${setting}:`) })
    .click();
  await page.getByRole("menuitemradio", { name: choice }).click();
}

/** The dialog's code for the worked example, with nothing allowed but scripts. */
let strictCode: string;
async function embedCode(page: Page, site: string) {
  if (!strictCode) {
    await visit(page, site);
    await pickFrom(page, "More", "Embed");
    const code = await page.getByRole("textbox", { name: "Embed code" }).inputValue();
    strictCode = code.replace(/sandbox="[^"]*"/, 'sandbox="allow-scripts"');
  }
  return strictCode;
}

/** Opens a course page on a port of its own, which keeps the messages it hears. */
async function openHost(page: Page, body: string) {
  const html = `<!doctype html><link rel="icon" href="data:,">
    <script>heard = []; onmessage = (event) => heard.push(event.data)</script>${body}`;
  const host = await serve(dist, { "/index.html": html });
  page.once("close", host.close);
  await page.goto(host.url);
  return host.url;
}

const lastHeard = (page: Page, type: string) => page.evaluate((type) => heard.findLast((m) => m.type === type), type);
const post = (page: Page, message: object) => page.evaluate((message) => frames[0].postMessage(message, "*"), message);

test("the instructor's choices reach the preview, the pasted frame and the downloaded page", async ({ page, site }) => {
  const expectChoices = async (shown: Page) => {
    await expect(headline(shown)).toHaveText("The far miss at example 3 left two branches");
    await expect(shown.getByRole("slider")).toHaveAttribute("aria-valuenow", "3");
    await expect(shown.getByRole("tab", { name: "Lattice" })).toHaveCount(0);
    await expect(button(shown, "Yes")).toHaveCount(0);
  };
  await visit(page, site);
  await openBuiltIn(page, "Which transport will do?");
  await pickFrom(page, "More", "Embed");
  await choose(page, "Method", "Focusing");
  await choose(page, "Step", "After example 3");
  await choose(page, "Students", "Only step through");
  await page.getByRole("checkbox", { name: "Tabs" }).click();
  await expectChoices(figure(page));
  const code = await page.getByRole("textbox", { name: "Embed code" }).inputValue();
  const saved = test.info().outputPath("lecture.html");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download as one page").click()]);
  await download.saveAs(saved);

  await openHost(page, code);
  await expectChoices(figure(page));
  await button(figure(page), "Previous example").click();
  await expect(headline(figure(page))).toHaveText("The concept lies between U and L in every tree");
  await button(figure(page), "Reset").click();
  await expectChoices(figure(page));

  await page.context().setOffline(true);
  await page.goto(pathToFileURL(saved).href);
  await expectChoices(page);
});

test("the single file previews and saves itself from disk", async ({ page }) => {
  await page.context().setOffline(true);
  await page.goto(pathToFileURL(`${dist}/pincer.html`).href);
  await openBuiltIn(page, "Which transport will do?");
  await pickFrom(page, "More", "Embed");
  await expect(headline(figure(page))).toHaveText("The far miss at example 3 left two branches");
  const saved = test.info().outputPath("copy.html");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download as one page").click()]);
  await download.saveAs(saved);
  await page.goto(pathToFileURL(saved).href);
  await expect(headline(page)).toHaveText("The far miss at example 3 left two branches");
});

test("a sandboxed frame on another origin talks to its parent, and to no one else", async ({ page, site }) => {
  const code = await embedCode(page, site);
  const requests: string[] = [];
  page.on("request", (request) => request.url().startsWith("http") && requests.push(request.url().split("#")[0]));
  const host = await openHost(page, `${code.replace("100%", "400")}<iframe srcdoc="A neighbour"></iframe>`);
  await expect.poll(() => lastHeard(page, "ready")).toMatchObject({ pincer: 1, state: { step: 4, size: "6" } });
  await expect.poll(() => lastHeard(page, "height")).toMatchObject({ subject: "lti.frameResize", height: 720 });
  const { link } = (await lastHeard(page, "ready")).state;

  await post(page, { pincer: 1, type: "goTo", step: 1, id: 1 });
  await expect(headline(figure(page))).toHaveText("64 of 973 hypotheses fit the first example");
  await button(figure(page), "Next example").click();
  await expect.poll(() => lastHeard(page, "change")).toMatchObject({ state: { step: 2, size: "32" } });

  const neighbour = page.frames().find((frame) => frame.url() === "about:srcdoc");
  await neighbour.evaluate(() => parent.frames[0].postMessage({ pincer: 1, type: "goTo", step: 0 }, "*"));
  await post(page, { pincer: 1, type: "goTo", step: 99, id: 2 });
  await expect.poll(() => lastHeard(page, "error")).toMatchObject({ id: 2, message: /from 0 to 4/ });
  await post(page, { pincer: 1, type: "getState", id: 3 });
  await expect.poll(() => lastHeard(page, "state")).toMatchObject({ id: 3, state: { step: 2 } });

  await post(page, { pincer: 1, type: "load", link });
  await expect(headline(figure(page))).toHaveText(allFit);
  expect(requests).toEqual([host, `${site}pincer.html`]);
});

test("a sandboxed frame can start the worker for a long count", async ({ page, site }) => {
  // The nos are the edges of a sparse graph on the attributes, and counting what fits them is far from instant.
  const width = 90;
  const attributes = Array.from({ length: width }, (_, a) => ({ name: `x${a}`, values: ["on", "off"] }));
  const row = (...off: number[]) => attributes.map((_, a) => (off.includes(a) ? "off" : "on"));
  const nos = attributes.flatMap((_, a) =>
    [1, 7].map((gap) => ({ values: row(a, (a + gap) % width), positive: false })),
  );
  const problem = JSON.stringify({ pincer: 1, attributes, examples: [{ values: row(), positive: true }, ...nos] });
  await openHost(page, await embedCode(page, site));
  await expect(headline(figure(page))).toHaveText(allFit);
  await Promise.all([page.waitForEvent("worker"), post(page, { pincer: 1, type: "load", problem })]);
  await expect(headline(figure(page))).toHaveText(/ of .* hypotheses fit all 181 examples/, { timeout: 60_000 });
});

test("an embed of 320 by 480 lets the host's wheel and Tab key through", async ({ page, site }) => {
  const code = (await embedCode(page, site)).replace(/width=".*?" height=".*?"/, 'width="320" height="480"');
  await openHost(page, `<button>Before</button>${code}<button>After</button><div style="height:4000px"></div>`);
  await expect(headline(figure(page))).toHaveText(allFit);
  const { x, y } = await centreOf(figure(page).getByRole("group", { name: /^Lattice/ }));
  await page.mouse.click(x, y);
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);

  for (const [from, to, key] of [
    ["Before", "After", "Tab"],
    ["After", "Before", "Shift+Tab"],
  ]) {
    await button(page, from).focus();
    let presses = 0;
    for (; presses < 40 && (await page.evaluate(() => document.activeElement.textContent)) !== to; presses++) {
      await page.keyboard.press(key);
    }
    await expect(button(page, to)).toBeFocused();
    expect(presses).toBeGreaterThan(5);
  }
});

test("twenty embeds on one page all draw and answer", async ({ page, site }) => {
  test.slow();
  const code = (await embedCode(page, site)).replace("100%", "700").replace(' loading="lazy"', "");
  await openHost(page, `${code}<br>`.repeat(20));
  await expect
    .poll(() => page.evaluate(() => heard.filter((m) => m.type === "ready").length), { timeout: 120_000 })
    .toBe(20);
  for (let at = 0; at < 20; at++) {
    await page.locator("iframe").nth(at).scrollIntoViewIfNeeded();
    await expect(figure(page, at).locator("[data-plain]")).toHaveCount(0);
    await button(figure(page, at), "Previous example").click();
    await expect(headline(figure(page, at))).toHaveText("28 of 973 hypotheses fit the first 3 examples");
  }
});

test("both pages run under a policy that forbids other origins, inline script and eval", async ({ page, site }) => {
  for (const name of ["index.html", "pincer.html"]) {
    await visit(page, site + name);
    await expect(headline(page)).toHaveText(allFit);
    const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
    const allowed = /^([a-z-]+|'none'|'self'|'wasm-unsafe-eval'|'sha256-.+'|data:|blob:)$/;
    expect(policy).toContain("default-src 'none'");
    expect(policy.split(/[; ]+/).filter((word) => !allowed.test(word))).toEqual([]);
  }
});

test("every figure of the sample course opens, asking nothing of another origin", async ({ page, site }) => {
  const elsewhere: string[] = [];
  page.on(
    "request",
    (request) =>
      /^(data:|blob:)/.test(request.url()) || request.url().startsWith(site) || elsewhere.push(request.url()),
  );
  await page.goto(`${site}course.html`);
  const titles = [/sport/i, /sport/i, "Rectangles on a grid", "Which transport", "stair light", "economy car"];
  await expect(page.locator("iframe")).toHaveCount(titles.length);
  for (const [at, title] of titles.entries()) {
    await page.locator("iframe").nth(at).scrollIntoViewIfNeeded();
    await expect(figure(page, at).getByRole("heading", { level: 1 })).toContainText(title);
    await expect(button(figure(page, at), "Reset")).toBeVisible();
  }
  expect(elsewhere).toEqual([]);
});

test("an embedded exercise posts its score", async ({ page, site }) => {
  await visit(page, site);
  await pickFrom(page, "More", "Embed");
  await page.getByRole("checkbox", { name: "Students predict each step" }).click();
  await openHost(page, await page.getByRole("textbox", { name: "Embed code" }).inputValue());
  await expect.poll(() => lastHeard(page, "score")).toMatchObject({ points: 0, outOf: 4, answered: 0 });
  await button(figure(page), "Show the answer").click();
  await expect.poll(() => lastHeard(page, "score")).toMatchObject({ points: 0, outOf: 4, answered: 1 });
});

async function exerciseCode(page: Page, site: string) {
  await visit(page, site);
  await pickFrom(page, "More", "Embed");
  await page.getByRole("checkbox", { name: "Students predict each step" }).click();
  return page.getByRole("textbox", { name: "Embed code" }).inputValue();
}

test("an embed keeps its score over a reload, a Reset and a move to a new tab", async ({ page, site, context }) => {
  await openHost(page, await exerciseCode(page, site));
  await button(figure(page), "Show the answer").click();
  await page.reload();
  await expect.poll(() => lastHeard(page, "score")).toMatchObject({ answered: 1 });
  expect(await page.evaluate(() => heard.filter((m) => m.type === "score").length)).toBe(1);
  await button(figure(page), "Reset").click();
  await expect.poll(() => lastHeard(page, "score")).toMatchObject({ answered: 0 });
  await figure(page).getByRole("region", { name: "Notice" }).getByRole("button", { name: "Undo" }).click();
  await expect.poll(() => lastHeard(page, "score")).toMatchObject({ answered: 1 });
  await button(figure(page), "Next example").click();
  const [opened] = await Promise.all([
    context.waitForEvent("page"),
    figure(page).getByRole("link", { name: "Open in a new tab" }).click(),
  ]);
  await expect(opened.getByRole("heading", { name: "Predict what example 2 does" })).toBeVisible();
  await expect(opened.getByRole("region", { name: "Exercise" })).toContainText("of 4");
});

test("an embed without storage says so, and takes its progress back from its host", async ({ page, site }) => {
  await openHost(page, (await exerciseCode(page, site)).replace(/sandbox="[^"]*"/, 'sandbox="allow-scripts"'));
  const bar = figure(page).getByRole("region", { name: "Exercise" });
  await expect(bar).toContainText("A reload loses this score");
  await button(figure(page), "Show the answer").click();
  await expect.poll(() => lastHeard(page, "score")).toMatchObject({ answered: 1 });
  const { progress } = (await lastHeard(page, "score")) as Message & { progress: string };
  await page.reload();
  await expect.poll(() => lastHeard(page, "ready")).toBeTruthy();
  await post(page, { pincer: 1, type: "load", progress });
  await expect(figure(page).getByRole("heading", { name: "Predict what example 2 does" })).toBeVisible();
  await expect(bar).toContainText("For practice only");
});

test("a frame never opens My problems, and takes plain links from its address and its host", async ({ page, site }) => {
  await visit(page, site);
  await page.keyboard.press("y");
  await page.addInitScript(() => {
    if (window !== top) indexedDB.open = () => void console.error("A frame opened the database") as never;
  });
  const plain = (rows: string) => `#table=${encodeURIComponent(`sky,play\n${rows}`)}&end`;
  await openHost(page, `<iframe src="pincer.html${plain("sun,yes")}" width="1200" height="700"></iframe>`);
  await expect.poll(() => lastHeard(page, "ready")).toMatchObject({ state: { examples: 1 } });
  await post(page, { pincer: 1, type: "load", link: plain("sun,yes\nrain,no"), id: 1 });
  await expect.poll(() => lastHeard(page, "state")).toMatchObject({ id: 1, state: { examples: 2 } });
  await button(figure(page), /^Problem:/).click();
  await expect(figure(page).getByRole("menuitem")).toHaveCount(1);
});
