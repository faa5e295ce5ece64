import { existsSync } from "node:fs";
import { join } from "node:path";
import { requireCondaPrefix } from "./conda.mjs";
import { isInstalled, outputOf, root, run } from "./run.mjs";

/** @type {(name: string) => string} pinned, because each version formats and warns differently */
export const clangTool = (name) =>
  isInstalled(`${name}-22`)
    ? `${name}-22`
    : join(requireCondaPrefix(`Install ${name}-22`, "clang-tools=22"), "bin", name);

/** @type {(...patterns: string[]) => string[]} */
export const projectFiles = (...patterns) =>
  (outputOf("git", ["ls-files", "--cached", "--others", "--exclude-standard", ...patterns]) ?? "")
    .split("\n")
    .filter((file) => file && existsSync(join(root, file)));

/** @param {{write: boolean}} options */
export function format({ write }) {
  run(clangTool("clang-format"), [...(write ? ["-i"] : ["--dry-run", "--Werror"]), ...projectFiles("*.cpp", "*.h")]);
  run("npx", ["biome", "check", "--error-on-warnings", ...(write ? ["--write"] : [])]);
}

if (process.argv.includes("--write")) format({ write: true });
