import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** @type {(...names: string[]) => string | undefined} */
const onPath = (...names) =>
  names
    .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

/** @returns {string | undefined} undefined leaves it to Playwright's own download */
export const chromiumPath = () =>
  process.env.PINCER_CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome");

/** It draws in software, so no graphics card is needed. */
export const chromiumOptions = () => ({
  executablePath: chromiumPath(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
});

/** @returns {string | undefined} */
export const firefoxPath = () => process.env.PINCER_FIREFOX ?? onPath("firefox-esr", "firefox");
