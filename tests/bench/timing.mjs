import { spawnSync } from "node:child_process";

/**
 * The CPU time that the work takes, in milliseconds, and its result. Other programs disturb it less than the clock's.
 * @template T
 * @param {() => T | Promise<T>} work
 */
export async function timed(work) {
  const before = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(before);
  return { ms: (user + system) / 1000, result };
}

/** @type {(numbers: number[]) => number} */
export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1] ?? Number.NaN;

/**
 * The median of at least three runs, after half a second in which the code gets compiled.
 * @template T
 * @param {() => T | Promise<T>} work
 */
export async function timedWarm(work) {
  const repeat = async (/** @type {number} */ least, /** @type {number} */ ms) => {
    const runs = [];
    for (const end = performance.now() + ms; runs.length < least || performance.now() < end; )
      runs.push((await timed(work)).ms);
    return median(runs);
  };
  const result = await work();
  await repeat(0, 500);
  return { ms: await repeat(3, 300), result };
}

/**
 * The CPU time of a whole program, and what it printed. One that is stopped after `seconds` has taken for ever.
 * @param {string} program
 * @param {string[]} args
 * @param {{cwd?: string, seconds?: number}} [limits]
 */
export function timedProgram(program, args, { cwd, seconds = 3600 } = {}) {
  // The shell's `times` ends with its children's user and system time, such as "0m1.25s 0m0.01s".
  const script = `ulimit -t ${seconds}; "$@"; status=$?; times; exit $status`;
  const { status, stdout, stderr } = spawnSync("sh", ["-c", script, "sh", program, ...args], {
    cwd,
    encoding: "utf8",
    maxBuffer: 2 ** 29,
  });
  const spans = [...stdout.slice(-60).matchAll(/(\d+)m([\d.]+)s/g)].slice(-2);
  const ms = spans.reduce((sum, [, minutes, seconds]) => sum + 1000 * (60 * Number(minutes) + Number(seconds)), 0);
  if (status !== 0 && ms < 900 * seconds) throw new Error(`${program} failed: ${stderr}`);
  return { ms: status === 0 ? ms : Number.POSITIVE_INFINITY, result: stdout + stderr };
}
