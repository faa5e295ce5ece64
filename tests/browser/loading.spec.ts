import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { button, dist, dragIn, expect, headline, test, visit } from "./pincer";

const built = (name: string) => readFileSync(join(dist, name));

test("the first load, which can do the main job, is at most 1.75 MB gzipped", async ({ page, site }) => {
  const fetched = new Set<string>();
  page.on("request", (request) => fetched.add(new URL(request.url()).pathname.slice(1) || "index.html"));
  // With the clock stopped, a busy machine cannot send a small job to the worker.
  await page.addInitScript(() => {
    performance.now = () => 0;
  });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await visit(page, site);
  await dragIn(page, ["Sunny", "Warm", "Normal", "Weak"], "Yes");
  await expect(headline(page)).toHaveText(/^3 of 973/);
  await button(page, "Share link").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  expect(fetched).toContain("page.wasm");
  const bytes = [...fetched].reduce((sum, name) => sum + gzipSync(built(name), { level: 9 }).length, 0);
  console.log(`first load: ${bytes} bytes`);
  expect(bytes).toBeLessThanOrEqual(1_750_000);
});

test("each file is fetched once, under the name of its build", async ({ page, site }) => {
  const fetched: URL[] = [];
  page.on("request", (request) => request.url() !== site && fetched.push(new URL(request.url())));
  await visit(page, site);
  expect([...new Set(fetched.map(({ search }) => search))]).toEqual([expect.stringMatching(/^\?v=\w+$/)]);
  expect(new Set(fetched.map(({ pathname }) => pathname)).size).toBe(fetched.length);
});

test("the single file is at most 2.8 MB as it is", () => {
  console.log(`single file: ${built("pincer.html").length} bytes`);
  expect(built("pincer.html").length).toBeLessThanOrEqual(2_800_000);
});

test("a download that is cut short, altered or missing is named as the trouble", async ({ browser, site }) => {
  const whole = built("page.wasm");
  const altered = Buffer.from(whole);
  altered.fill(0xff, 100_000, 100_100);
  for (const [answer, message] of [
    [{ body: whole.subarray(0, 200_000) }, /cut short or damaged/],
    [{ body: altered }, /cut short or damaged/],
    [{ body: "" }, /cut short or damaged/],
    [{ status: 404 }, /page.wasm is missing from the server/],
  ] as const) {
    const page = await browser.newPage();
    await page.route("**/page.wasm?*", (route) => route.fulfill(answer));
    await page.goto(site);
    await expect(page.getByRole("alert")).toHaveText(message);
    await page.close();
  }
});

test("it starts from a host that does not know the type of WebAssembly", async ({ page, site }) => {
  await page.route("**/page.wasm?*", (route) => route.fulfill({ body: built("page.wasm"), contentType: "text/plain" }));
  await visit(page, site);
  await expect(headline(page)).toHaveText(/^6 of 973/);
});
