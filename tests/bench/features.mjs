import { join } from "node:path";
import { answer, dist } from "./pincer.mjs";
import { figure, row, table } from "./report.mjs";
import { timed, timedProgram } from "./timing.mjs";

/** @typedef {import("./pincer.mjs").Problem} Problem */

/** Inputs unlike those that the targets name. */
export const shapes = {
  trees_200_12_8: "deep trees",
  ranges_2000_4: "ranges",
  table_2000_1000: "1,000 attributes",
  late_10100_22: "10,000 negatives first",
  table_8124_22_12: "twelve hidden rules",
};

const seconds = 2;

/** @type {(problem: Problem) => string} */
const topOf = (problem) => `⟨${problem.learn({ only: ["attributes"] }).attributes.map(() => "?")}⟩`;

/**
 * Each gives whether it finished in the time allowed.
 * @type {Record<string, (problem: Problem) => boolean>}
 */
const features = {
  learn(problem) {
    const { gCount, size } = problem.learn({ seconds });
    return gCount !== null && size !== null;
  },
  steps: (problem) =>
    problem.learn({ only: ["steps", "status", "size"], seconds }).steps?.every(({ size }) => size !== null) ?? false,
  focusing: (problem) => problem.learn({ only: ["branches"], seconds }).branches !== null,
  classify(problem) {
    const { verdict, yes } = problem.classify(
      problem.learn({ only: ["attributes"] }).attributes.map(() => null),
      { seconds },
    );
    return verdict === null || yes !== null;
  },
  ask(problem) {
    const { instance, best } = problem.ask({ seconds });
    return instance === null || best;
  },
  explain: (problem) => problem.explain({ seconds }).smallest,
  rules: (problem) => problem.rules({ seconds }).fewest,
  noisy: (problem) => problem.rules({ noisy: true, seconds }).finished === true,
  evaluate: (problem) => problem.evaluate({ noisy: true, folds: 5, seconds }).finished,
  check(problem) {
    const top = topOf(problem);
    return problem.check({ answer: `S = ${top}\nG = ${top}`, seconds }).right !== null;
  },
  bias: (problem) =>
    problem.bias({ seconds }).learners.every(({ fits, decided }) => fits === false || decided !== null),
  experiment: (problem) =>
    problem.experiment({ target: topOf(problem), runs: 20, only: ["curve"], seconds }).curve.runs === 20,
};

/** @param {import("./main.mjs").Setting} setting */
export async function module({ workloads }) {
  /** @type {string[][]} */
  const columns = [];
  for (const name of Object.keys(shapes)) {
    const path = workloads.path(name);
    const cells = [figure((await timed(() => answer(path, () => {}))).ms)];
    await answer(path, async (problem) => {
      for (const feature of Object.values(features)) {
        const { ms, result } = await timed(() => feature(problem));
        cells.push(figure(ms) + (result ? "" : " †"));
      }
    });
    const command = timedProgram(process.execPath, [join(dist, "cli.mjs"), "learn", path, `--seconds=${seconds}`]);
    columns.push([...cells, figure(command.ms)]);
  }
  table("Every feature, in ms", "call", ...Object.entries(shapes).map(([name, about]) => `${name} (${about})`));
  for (const [at, call] of ["open", ...Object.keys(features), "`pincer learn`"].entries())
    row(call, ...columns.map((cells) => cells[at] ?? ""));
  console.log(
    `\n† Stopped at a limit, such as the ${seconds} s allowed, with an answer marked as partial or unproven.`,
  );
}
