import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { general, pairs, size } from "./engine.mjs";
import { module } from "./features.mjs";
import { homework } from "./homework.mjs";
import { loading } from "./loading.mjs";
import { noise } from "./noise.mjs";
import { page, workers } from "./page.mjs";
import { steps } from "./steps.mjs";
import { tables } from "./tables.mjs";
import { Workloads } from "./workloads.mjs";

/** @typedef {{workloads: Workloads, mmcs?: string, sharpsat?: string, td?: string, d4?: string, weka?: string}} Setting */

/** @type {Map<string, (setting: Setting) => Promise<void>>} */
const parts = new Map(
  Object.entries({ general, size, pairs, steps, tables, module, noise, homework, page, workers, loading }),
);

const text = /** @type {const} */ ({ type: "string" });
const { values, positionals } = parseArgs({
  options: { mmcs: text, sharpsat: text, td: text, d4: text, weka: text, inputs: text, seed: text },
  allowPositionals: true,
});
if (!positionals.every((name) => parts.has(name))) {
  const options =
    "[--mmcs AGDMHS] [--sharpsat SHARPSAT] [--td SHARPSAT_TD] [--d4 D4] [--weka JAR] [--inputs FOLDER] [--seed TEXT]";
  console.error(`usage: npm run bench -- ${options} [${[...parts.keys()].join("|")}]...`);
  process.exit(2);
}

// npm runs scripts in the project's root, but paths are typed from wherever the user stands.
const fromUser = (/** @type {string | undefined} */ path) => path && resolve(process.env.INIT_CWD ?? "", path);
const scratch = mkdtempSync(join(tmpdir(), "pincer-bench-"));
const workloads = new Workloads({ scratch, given: fromUser(values.inputs), seed: values.seed ?? "1" });
const setting = {
  workloads,
  mmcs: fromUser(values.mmcs),
  sharpsat: fromUser(values.sharpsat),
  td: fromUser(values.td),
  d4: fromUser(values.d4),
  weka: fromUser(values.weka),
};
console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.versions.node}`);
try {
  for (const name of positionals.length > 0 ? positionals : parts.keys()) await parts.get(name)?.(setting);
} finally {
  rmSync(scratch, { recursive: true });
}
