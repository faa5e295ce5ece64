import type { Page } from "@playwright/test";
import { button, dragIn, examples, expect, headline, test, visit } from "./pincer";

const plainLayers = (page: Page) => page.locator("[data-plain]");

/** The colour on screen just inside the left edge of S's box. */
async function fillOfS(page: Page) {
  const box = await button(page, /, S$/).boundingBox();
  const shot = await page.screenshot({ clip: { x: box.x + 5, y: box.y + box.height / 2, width: 1, height: 1 } });
  return page.evaluate(
    async (bytes) => {
      const context = new OffscreenCanvas(1, 1).getContext("2d");
      context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      return [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)];
    },
    [...shot],
  );
}

test("the shaders draw the lattice, in both themes", async ({ page, site }) => {
  await visit(page, site);
  await expect(plainLayers(page)).toHaveCount(0);
  await expect.poll(() => fillOfS(page)).toEqual([0xde, 0xf4, 0xee]);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(() => fillOfS(page)).toEqual([0x17, 0x42, 0x3d]);
});

test.describe("at 200%", () => {
  test.use({ viewport: { width: 720, height: 430 }, deviceScaleFactor: 2 });
  test("the canvas has a pixel for each of the screen's, and the job can be done", async ({ page, site }) => {
    await visit(page, site);
    await expect(page.locator("canvas")).toHaveJSProperty("width", 1440);
    await dragIn(page, ["Cloudy"], "No");
    await expect(headline(page)).toContainText("all 5 examples");
  });
});

test("no frame is drawn while nothing happens", async ({ page, site }) => {
  await page.addInitScript(() => {
    const { clear } = WebGL2RenderingContext.prototype;
    window.frameCount = 0;
    WebGL2RenderingContext.prototype.clear = function (mask) {
      window.frameCount++;
      clear.call(this, mask);
    };
  });
  const framesIn = async (milliseconds: number) => {
    const before = await page.evaluate(() => window.frameCount);
    await page.waitForTimeout(milliseconds);
    return (await page.evaluate(() => window.frameCount)) - before;
  };
  await visit(page, site);
  await button(page, "Previous example").click();
  await expect.poll(() => framesIn(1000)).toBe(0);
  expect(await framesIn(2000)).toBe(0);
  expect(await page.evaluate(() => window.frameCount)).toBeGreaterThan(0);
});

test("a lost context comes back with nothing lost", async ({ page, site }) => {
  await visit(page, site);
  await page.keyboard.press("y");
  const canvas = await page.locator("canvas").elementHandle();
  await canvas.evaluate((lost: HTMLCanvasElement) =>
    lost.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
  );
  await expect.poll(() => canvas.evaluate((lost) => lost.isConnected)).toBe(false);
  await expect(plainLayers(page)).toHaveCount(0);
  await expect.poll(() => fillOfS(page)).toEqual([0xde, 0xf4, 0xee]);
  await expect(examples(page)).toHaveCount(5);
});

test("without WebGL the HTML is the page", async ({ page, site }) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await visit(page, site);
  await expect.poll(() => fillOfS(page)).toEqual([0xde, 0xf4, 0xee]);
  await expect(headline(page)).toHaveCSS("color", "rgb(28, 36, 48)");
  await dragIn(page, ["Sunny", "Warm", "Normal", "Weak"], "Yes");
  await expect(headline(page)).toHaveText(/^3 of 973/);
});
