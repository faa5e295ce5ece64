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
};

/** @param {import("./main.mjs").Setting} setting */
export async function module({ workloads }) {
  table("Every feature, in ms", "workload", "open", ...Object.keys(features), "`pincer learn`");
  for (const [name, about] of Object.entries(shapes)) {
    const path = workloads.path(name);
    const cells = [figure((await timed(() => answer(path, () => {}))).ms)];
    await answer(path, async (problem) => {
      for (const feature of Object.values(features)) {
        const { ms, result } = await timed(() => feature(problem));
        cells.push(figure(ms) + (result ? "" : " †"));
      }
    });
    const command = timedProgram(process.execPath, [join(dist, "cli.mjs"), "learn", path, `--seconds=${seconds}`]);
    row(`${name} (${about})`, ...cells, figure(command.ms));
  }
  console.log(
    `\n† Stopped at a limit, such as the ${seconds} s allowed, with an answer marked as partial or unproven.`,
  );
}
