import { devNull } from "node:os";
import { answer } from "./pincer.mjs";
import { agree, figure, row, table, verdict } from "./report.mjs";
import { timedProgram, timedWarm } from "./timing.mjs";

/** @typedef {import("./main.mjs").Setting} Setting */

/** @type {(setting: Setting, name: string, key: "gCount" | "size") => Promise<{ms: number, result: string | null}>} */
function count({ workloads }, name, key) {
  const path = workloads.path(name);
  return timedWarm(() => answer(path, (problem) => problem.learn({ only: [key], seconds: 600 })[key]));
}

/**
 * Prints a row for each workload, and returns the ratios to the peer.
 * @param {Setting} setting
 * @param {"gCount" | "size"} key
 * @param {Record<string, number>} targets the least ratio for each workload, or 0 for none
 * @param {((name: string) => {ms: number, result: string | undefined}) | undefined} peer
 */
async function race(setting, key, targets, peer) {
  const ratios = [];
  for (const [name, target] of Object.entries(targets)) {
    const ours = await count(setting, name, key);
    const theirs = peer?.(name);
    if (!theirs) {
      row(name, String(ours.result), figure(ours.ms), "not given", "", "");
      continue;
    }
    agree(name, ours.result, theirs.result);
    const ratio = theirs.ms / ours.ms;
    ratios.push(ratio);
    const outcome = target ? verdict(`${target}×`, ratio >= target) : "";
    row(name, String(ours.result), figure(ours.ms), figure(theirs.ms), `${figure(ratio)}×`, outcome);
  }
  return ratios;
}

/** @param {Setting} setting */
export async function general(setting) {
  const { mmcs, workloads } = setting;
  /** @param {string} name */
  const peer = (name) => {
    const args = [workloads.path(name, "dat"), devNull, "--algorithm=pmmcs", "--num-threads=1", "--count-only", "-v1"];
    const { ms, result } = timedProgram(mmcs ?? "", args);
    return { ms, result: result.match(/(\d+) MHSes found/)?.[1] };
  };
  table("All of G", "workload", "members", "Pincer, ms", "pMMCS, ms", "ratio", "target");
  const targets = {
    dense_40_200_50: 10,
    dense_40_1000_70: 10,
    dense_60_100_50: 10,
    dense_100_50_50: 10,
    dense_40_200_20: 0,
  };
  const ratios = await race(setting, "gCount", targets, mmcs ? peer : undefined);
  if (!mmcs) return;
  const mean = ratios.reduce((product, ratio) => product * ratio) ** (1 / ratios.length);
  row("geometric mean", "", "", "", `${figure(mean)}×`, verdict("20×", mean >= 20));
}

/** @param {Setting} setting */
export async function size(setting) {
  const { sharpsat, workloads } = setting;
  /** @param {string} name */
  const peer = (name) => {
    // It leaves a file of statistics where it runs.
    const { ms, result } = timedProgram(sharpsat ?? "", [workloads.path(name, "cnf")], workloads.places.scratch);
    return { ms, result: result.match(/# solutions\s+(\d+)/)?.[1] };
  };
  table("Exact size", "workload", "size", "Pincer, ms", "sharpSAT, ms", "ratio", "target");
  const targets = {
    dense_30_200_50: 30,
    dense_40_200_50: 30,
    dense_64_1000_90: 30,
    sparse_50_120_3: 2,
    sparse_80_80_3: 2,
  };
  await race(setting, "size", targets, sharpsat ? peer : undefined);
}

/** @param {Setting} setting */
export async function pairs(setting) {
  table("Independent groups", "pairs_200", "answer", "with reading the file, ms", "once it is open, ms", "target");
  for (const [key, base] of /** @type {const} */ ([
    ["gCount", 2n],
    ["size", 3n],
  ])) {
    const { ms, result } = await count(setting, "pairs_200", key);
    agree("pairs_200", result, String(base ** 100n));
    const path = setting.workloads.path("pairs_200");
    const alone = await answer(path, (problem) => timedWarm(() => problem.learn({ only: [key] })));
    row(key, `${base}^100`, figure(ms), figure(alone.ms), verdict("5 ms once open", alone.ms <= 5));
  }
}
