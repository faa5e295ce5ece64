import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/**
 * Runs a program in the project's root, showing its output. A failure ends the script.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: "inherit", ...options });
  if (status === 0) return;
  console.error(`${program} failed${error ? `: ${error.message}` : ""}`);
  process.exit(status ?? 1);
}

/**
 * A program's output, or undefined if it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 * @param {string} [cwd]
 * @returns {string | undefined}
 */
export function outputOf(program, args, cwd = root) {
  const { status, stdout } = spawnSync(program, args, { cwd, encoding: "utf8" });
  return status === 0 ? stdout : undefined;
}

/** @type {(program: string, flag?: string) => boolean} */
export const isInstalled = (program, flag = "--version") => outputOf(program, [flag]) !== undefined;
