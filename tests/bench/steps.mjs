import { answer, learnCold } from "./pincer.mjs";
import { figure, row, table, verdict } from "./report.mjs";

/** @typedef {import("./pincer.mjs").Problem} Problem */

/** False if the call says that the time is too short for any answer. */
function isInTime(/** @type {() => unknown} */ call) {
  try {
    call();
    return true;
  } catch (error) {
    if (!String(error).includes("in the time allowed")) throw error;
    return false;
  }
}

/** @param {import("./main.mjs").Setting} setting */
export async function steps({ workloads }) {
  table("The size at every step", "workload", "first call, ms", "steps with only bounds", "empty steps");
  for (const name of ["bells_569_30", "box_150_4", "late_1000_22", "ranges_2000_4"]) {
    const { ms, uncounted, empty } = learnCold(workloads.path(name), { only: ["steps", "size"] });
    row(name, figure(ms), String(uncounted), String(empty));
  }

  const seconds = 0.2;
  /** @type {[string, string, (problem: Problem) => unknown][]} */
  const calls = [
    ["sparse_200_600_3", "`learn`", (problem) => problem.learn({ seconds })],
    ["bells_20000_6", "`learn --steps`", (problem) => problem.describe("learn", { steps: true, seconds })],
    ["ranges_20000_6", "`learn --steps --json`", (problem) => problem.learn({ steps: true, seconds })],
    ["ranges_20000_6", "the same, by the list", (problem) => problem.learn({ method: "list", steps: true, seconds })],
    ["ranges_20000_6", "`export --as markdown`", (problem) => problem.export("markdown", { seconds })],
    ["bells_200000_6", "`classify`", (problem) => problem.classify(Array(6).fill(20.00005), { seconds })],
    ["bells_200000_6", "`explain`", (problem) => problem.explain({ seconds })],
    ["bells_200000_6", "`bias`", (problem) => problem.bias({ seconds })],
    ["bells_200000_6", "`rules`", (problem) => problem.rules({ seconds })],
    ["bells_200000_6", "`rules --noisy`", (problem) => problem.rules({ noisy: true, seconds })],
    ["bells_200000_6", "`evaluate --noisy`", (problem) => problem.evaluate({ noisy: true, seconds })],
  ];
  table(`With ${seconds} s allowed`, "workload", "call", "by the clock, ms", "target");
  for (const [name, call, run] of calls) {
    await answer(workloads.path(name), (problem) => {
      const start = performance.now();
      const isAnswered = isInTime(() => run(problem));
      const ms = performance.now() - start;
      row(name, call + (isAnswered ? "" : ", refused"), figure(ms), verdict("a fifth over", ms <= 1200 * seconds));
    });
  }
}
