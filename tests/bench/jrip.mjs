import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../tools/run.mjs";
import { timedProgram } from "./timing.mjs";

/** @typedef {{rules: number, errors: number, rows: number, ms: number}} Score */

const kept = join(root, "build", "jrip");

/**
 * Tables of categories as ARFF, all with the same declarations. Each starts with its header.
 * @param {string[]} tables
 */
export function asArff(...tables) {
  const grids = tables.map((table) =>
    table
      .trim()
      .split("\n")
      .map((line) => line.split(",")),
  );
  const rows = grids.flatMap((grid) => grid.slice(1));
  const declarations = (grids[0]?.[0] ?? []).map((name, column) => {
    const values = [...new Set(rows.map((row) => row[column]))].filter((value) => value !== "?");
    return `@attribute ${name} {${values.sort().join()}}`;
  });
  return grids.map((grid) => ["@relation table", ...declarations, "@data", ...grid.slice(1), ""].join("\n"));
}

/**
 * Runs Weka's JRip on ARFF text, with its default settings. It takes minutes in all, so its scores are kept.
 * @param {string} jar
 * @param {string} training
 * @param {{test: string} | {seed: number}} trial a table to test on, or the seed of ten folds
 * @returns {Score}
 */
export function jrip(jar, training, trial) {
  const key = createHash("sha256").update(readFileSync(jar)).update(training).update(JSON.stringify(trial));
  const path = join(kept, `${key.digest("hex")}.json`);
  if (existsSync(path)) return JSON.parse(readFileSync(path, "utf8"));
  mkdirSync(kept, { recursive: true });
  writeFileSync(join(kept, "training.arff"), training);
  if ("test" in trial) writeFileSync(join(kept, "test.arff"), trial.test);
  const how = "test" in trial ? ["-T", "test.arff"] : ["-x", "10", "-s", String(trial.seed)];
  const args = ["-cp", jar, "weka.classifiers.rules.JRip", "-v", "-t", "training.arff", ...how];
  const { ms, result } = timedProgram("java", args, { cwd: kept });
  const number = (/** @type {string} */ label) => {
    const found = new RegExp(`${label}\\s+(\\d+)`).exec(result);
    if (!found) throw new Error(`JRip did not print "${label}": ${result}`);
    return Number(found[1]);
  };
  const score = {
    // JRip counts its last line, "otherwise no", as a rule.
    rules: number("Number of Rules :") - 1,
    errors: number("Incorrectly Classified Instances"),
    rows: number("Total Number of Instances"),
    ms,
  };
  writeFileSync(path, JSON.stringify(score));
  return score;
}
