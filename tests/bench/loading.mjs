import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../tools/browsers.mjs";
import { dist } from "./pincer.mjs";
import { figure, row, table, verdict } from "./report.mjs";
import { median } from "./timing.mjs";

const tenMegabits = 1_250_000;
const line = { offline: false, latency: 40, downloadThroughput: tenMegabits, uploadThroughput: tenMegabits };

/** Runs in the page. The overlay gets its first elements in the task that paints the canvas. */
function noteFirstPicture() {
  const picture = new Promise((resolve) => {
    const look = () => document.querySelector("#overlay h2") && resolve(performance.now());
    new MutationObserver(look).observe(document, { childList: true, subtree: true });
  });
  Object.assign(window, { picture });
}

/**
 * The milliseconds from asking for the address to the first picture, in a new tab.
 * @type {(browser: import("@playwright/test").BrowserContext, site: string) => Promise<number>}
 */
async function visit(browser, site) {
  const page = await browser.newPage();
  const session = await browser.newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", line);
  await page.goto(site);
  const ms = await page.evaluate("picture");
  await page.close();
  return Number(ms);
}

/** @param {import("./main.mjs").Setting} setting */
export async function loading({ workloads }) {
  const server = spawn(process.execPath, [join(dist, "cli.mjs"), "serve", "--port=0"]);
  try {
    const site = /http\S+/.exec(String(await once(server.stdout, "data")))?.[0] ?? "";
    const cold = [];
    const again = [];
    for (let run = 0; run < 5; ++run) {
      // Only a profile on disk has a cache large enough for the WebAssembly.
      const profile = mkdtempSync(join(workloads.places.scratch, "profile-"));
      const browser = await chromium.launchPersistentContext(profile, chromiumOptions());
      await browser.addInitScript(noteFirstPicture);
      cold.push(await visit(browser, site));
      again.push(await visit(browser, site));
      await browser.close();
    }
    table("The first picture, at 10 Mbit/s and 40 ms", "visit", "by the clock, ms", "target");
    row("first", figure(median(cold)), verdict("1,200 ms", median(cold) <= 1200));
    row("second", figure(median(again)), verdict("300 ms", median(again) <= 300));
  } finally {
    server.kill();
  }
}
