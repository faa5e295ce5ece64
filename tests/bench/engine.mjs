import { devNull } from "node:os";
import { dirname } from "node:path";
import { answer, learnCold } from "./pincer.mjs";
import { abridged, agree, figure, row, table, verdict } from "./report.mjs";
import { timedProgram, timedWarm } from "./timing.mjs";

/** @typedef {import("./main.mjs").Setting} Setting */
/** @typedef {{ms: number, result: string | undefined, name?: string}} Answer A peer's, with its name if there are several */

/** @type {(setting: Setting, name: string, key: "gCount" | "size") => Promise<{ms: number, result: string | null}>} */
function count({ workloads }, name, key) {
  const path = workloads.path(name);
  return timedWarm(() => answer(path, (problem) => problem.learn({ only: [key], seconds: 600 })[key]));
}

/**
 * Prints a row for each workload, and returns the ratios of the peer to the later calls, which the targets are for.
 * @param {Setting} setting
 * @param {"gCount" | "size"} key
 * @param {Record<string, number>} targets the least ratio for each workload, or 0 for none
 * @param {((name: string) => Answer | undefined) | undefined} peer
 */
async function race(setting, key, targets, peer) {
  const ratios = [];
  for (const [name, target] of Object.entries(targets)) {
    const ours = await count(setting, name, key);
    const cold = learnCold(setting.workloads.path(name), { only: [key], seconds: 600 });
    const cells = [name, abridged(String(ours.result)), figure(cold.ms), figure(ours.ms)];
    const theirs = peer?.(name);
    if (!theirs) {
      row(...cells, "not run", "", "");
      continue;
    }
    agree(name, ours.result, theirs.result);
    const ratio = theirs.ms / ours.ms;
    ratios.push(ratio);
    const outcome = target ? verdict(`${target}×`, ratio >= target) : "";
    const time = figure(theirs.ms) + (theirs.name ? ` (${theirs.name})` : "");
    row(...cells, time, `${figure(theirs.ms / cold.ms)}×, ${figure(ratio)}×`, outcome);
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
  table("All of G", "workload", "members", "first call, ms", "later calls, ms", "pMMCS, ms", "ratios", "target");
  const targets = {
    dense_40_200_50: 10,
    dense_40_1000_70: 10,
    dense_60_100_50: 10,
    dense_100_50_50: 10,
    dense_40_200_20: 0,
    sparse_40_100_3: 0,
    banded_44_90_8: 0,
  };
  const ratios = await race(setting, "gCount", targets, mmcs ? peer : undefined);
  if (!mmcs) return;
  const mean = ratios.reduce((product, ratio) => product * ratio) ** (1 / ratios.length);
  row("geometric mean", "", "", "", "", `${figure(mean)}×`, verdict("40×", mean >= 40));
}

/** @param {Setting} setting */
export async function size(setting) {
  const { sharpsat, td, d4, workloads } = setting;
  const { scratch } = workloads.places;
  /** @param {string} name */
  const bestPeer = (name) => {
    // This one has a time for its target, and no peer.
    if (name === "box_178_8") return undefined;
    const formula = workloads.path(name, "cnf");
    const options = ["-decot", "0.2", "-decow", "100", "-tmpdir", scratch, "-cs", "3500"];
    // sharpSAT leaves a file of statistics where it runs, and SharpSAT-TD looks there for its other program.
    const peers = [
      { name: "SharpSAT-TD", program: td, args: options, cwd: dirname(td ?? "") },
      { name: "sharpSAT", program: sharpsat, args: [], cwd: scratch },
      { name: "d4", program: d4, args: ["-mc"], cwd: scratch },
    ];
    /** @type {Answer | undefined} */
    let best;
    for (const { name, program, args, cwd } of peers) {
      if (!program) continue;
      const seconds = best ? Math.ceil(best.ms / 1000) : 60;
      const { ms, result } = timedProgram(program, [...args, formula], { cwd, seconds });
      if (ms >= (best?.ms ?? Number.POSITIVE_INFINITY)) continue;
      best = { ms, name, result: result.match(/(?:# solutions|exact arb int|^s)\s+(\d+)/m)?.[1] };
    }
    return best;
  };
  table("Exact size", "workload", "size", "first call, ms", "later calls, ms", "best peer, ms", "ratios", "target");
  const targets = {
    banded_300_600_16: 2,
    banded_1000_1500_12: 2,
    sparse_80_80_3: 5,
    sparse_100_100_3: 5,
    sparse_120_240_2: 5,
    box_150_4: 5,
    box_178_8: 0,
    dense_40_200_50: 30,
  };
  await race(setting, "size", targets, bestPeer);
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
