import { execFileSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export { expect };
export const dist = fileURLToPath(new URL("../../dist", import.meta.url));

const types = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
};

/** A plain static host on loopback, with no special headers. `pages` are served besides the folder. */
export async function serve(folder: string, pages: Record<string, string> = {}) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    const body = pages[path] ?? (await readFile(join(folder, path)).catch(() => undefined));
    response.writeHead(body ? 200 : 404, { "content-type": types[extname(path)] ?? "application/octet-stream" });
    response.end(body);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, close };
}

/** `site` is the address of dist/. Any uncaught error or console error fails the test. */
export const test = base.extend<object, { site: string }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const { url, close } = await serve(dist);
      await use(url);
      close();
    },
    { scope: "worker" },
  ],
  page: async ({ page }, use) => {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await use(page);
    expect(errors).toEqual([]);
  },
});

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
export const tab = (page: Page, name: string) => page.getByRole("tab", { name, exact: true });
export const field = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });
export const group = (page: Page, name: string) => page.getByRole("group", { name, exact: true });
export const radio = (page: Page, name: string) => page.getByRole("radio", { name, exact: true });
export const explanation = (page: Page) => page.getByRole("region", { name: "Explanation" });
export const headline = (page: Page) => page.getByRole("region", { name: "Picture" }).getByRole("heading").first();
export const examples = (page: Page) => page.getByRole("list", { name: "Examples" }).getByRole("listitem");

/** Opens the page as someone who has been before, so with no offer of the lesson. */
export async function visit(page: Page, address: string) {
  await page.addInitScript(
    () => window === top && location.origin !== "null" && localStorage.setItem("pincer-visited", "yes"),
  );
  await page.goto(address);
  await page.getByRole("main").waitFor();
}

/** The address of a page that holds this problem, given as a problem file's object or a table's text. */
export async function linkTo(site: string, problem: object | string) {
  const file = test.info().outputPath(typeof problem === "string" ? "problem.csv" : "problem.json");
  await writeFile(file, typeof problem === "string" ? problem : JSON.stringify({ pincer: 1, ...problem }));
  return execFileSync(process.execPath, [join(dist, "cli.mjs"), "link", file, "--base", site], {
    encoding: "utf8",
  }).trim();
}

export async function openBuiltIn(page: Page, title: string | RegExp) {
  await button(page, /^Problem:/).click();
  await page.getByRole("menuitemradio", { name: title }).click();
}

/** Picks an entry of the menu that the button `opener` drops. */
export async function pickFrom(page: Page, opener: string, name: string) {
  await button(page, opener).click();
  await page.getByRole("menuitem", { name, exact: true }).click();
}

export async function chooseMethod(page: Page, name: string) {
  await page
    .getByRole("banner")
    .getByRole("button", { name: /^Method:/ })
    .click();
  await page.getByRole("menuitemradio", { name, exact: true }).click();
}

export async function centreOf(target: Locator) {
  await target.scrollIntoViewIfNeeded();
  const box = await target.boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** With real pointer events. `below` moves the drop down from the target's centre. */
export async function drag(page: Page, source: Locator, target: Locator, below = 0) {
  const from = await centreOf(source);
  const to = await centreOf(target);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y + below, { steps: 4 });
  await page.mouse.up();
}

/** Picks one chip for each attribute, in order. */
export async function pickValues(page: Page, values: string[]) {
  const groups = page.getByRole("group", { name: "Values" }).getByRole("radiogroup");
  for (const [at, name] of values.entries()) await groups.nth(at).getByRole("radio", { name, exact: true }).click();
}

export async function dragIn(page: Page, values: string[], tag: "Yes" | "No") {
  await pickValues(page, values);
  await drag(page, page.getByRole("group", { name: "Card" }), button(page, tag));
}
