import { existsSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { isInstalled, run } from "./run.mjs";

/** Per user rather than per clone: Emscripten alone is 2 GB. */
export const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "pincer");

/**
 * Installs conda-forge packages once and gives their prefix; undefined without a conda client.
 * @param {...string} packages
 * @returns {string | undefined}
 */
export function condaPrefix(...packages) {
  const prefix = join(cache, packages.join("_").replaceAll("=", "-"));
  const finished = join(prefix, ".installed");
  if (existsSync(finished)) return prefix;
  const client = ["micromamba", "mamba", "conda"].find((name) => isInstalled(name));
  if (!client) return undefined;
  console.log(`Installing ${packages.join(", ")} into ${prefix} (once)`);
  rmSync(prefix, { recursive: true, force: true });
  run(client, ["create", "-y", "--quiet", "-p", prefix, "--override-channels", "-c", "conda-forge", ...packages]);
  writeFileSync(finished, "");
  return prefix;
}

/**
 * As `condaPrefix`, but ends the script saying what to install.
 * @param {string} advice
 * @param {...string} packages
 * @returns {string} the prefix
 */
export function requireCondaPrefix(advice, ...packages) {
  const prefix = condaPrefix(...packages);
  if (!prefix) {
    console.error(`${advice},\nor install micromamba, mamba or conda and run this again to have it fetched.`);
    process.exit(1);
  }
  return prefix;
}
