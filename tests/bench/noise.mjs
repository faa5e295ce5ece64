import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { asArff, jrip } from "./jrip.mjs";
import { answer, dist, open } from "./pincer.mjs";
import { figure, row, table, verdict } from "./report.mjs";
import { timedProgram } from "./timing.mjs";
import { different, seeded, times } from "./workloads.mjs";

/** @typedef {import("./workloads.mjs").Below} Below */
/** @typedef {import("./jrip.mjs").Score} Score */

const seeds = times(10, (at) => at + 1);
/** So long that a busy machine cuts no search short. */
const seconds = 3600;
const largest = "noisy_100000_20_5";

/** @type {(numbers: number[]) => number} */
const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

/** @type {(rows: string[][]) => string} */
const csvOf = (rows) =>
  [[...times((rows[0]?.length ?? 1) - 1, (a) => `a${a + 1}`), "label"], ...rows].map((cells) => `${cells}\n`).join("");

/** @type {(text: string) => string[][]} */
const cellsOf = (text) =>
  text
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));

/** Rows of 4 to 6 values per attribute, tagged by four hidden rules: some with tags flipped, and 5,000 clean ones. */
function noisy(/** @type {Below} */ below, count = 0, width = 0, percent = 0) {
  const sizes = times(width, () => 4 + below(3));
  const value = (/** @type {number} */ a) => `v${below(sizes[a] ?? 0)}`;
  const rules = [2, 2, 2, 3].map((size) => [...different(below, size, width)].map((a) => ({ a, wanted: value(a) })));
  const draw = (/** @type {number} */ flipped) => {
    const values = times(width, value);
    const fits = rules.some((rule) => rule.every(({ a, wanted }) => values[a] === wanted));
    return [...values, fits !== below(100) < flipped ? "yes" : "no"];
  };
  return [times(count, () => draw(percent)), times(5000, () => draw(0))];
}

/** Some of the mushrooms with tags flipped, and the others clean. Poisonous is yes. */
function mushrooms(/** @type {string} */ data, /** @type {Below} */ below, count = 0, percent = 0) {
  const left = cellsOf(data);
  const chosen = times(count, () => left.splice(below(left.length), 1)).flat();
  const tagged = (/** @type {string[][]} */ rows, /** @type {number} */ flipped) =>
    rows.map(([tag, ...values]) => [...values, (tag === "p") !== below(100) < flipped ? "yes" : "no"]);
  return [tagged(chosen, percent), tagged(left, 0)];
}

/** @param {import("./main.mjs").Setting} setting */
export async function noise({ workloads, weka }) {
  if (!weka) return console.log("\nThe part on noise needs --weka JAR.");
  const { scratch, given = scratch, seed: firstSeed } = workloads.places;
  /** A public table, from the folder of inputs or from the examples that come with Weka. */
  const publicTable = (/** @type {string} */ name) =>
    [given, join(dirname(weka), "data"), join(dirname(weka), "../doc/weka/examples")]
      .map((folder) => join(folder, name))
      .filter(existsSync)
      .map((path) => readFileSync(path, "utf8"))[0];

  /** The tables to learn from and to test on, from the given folder's subfolder for the seed if they are there. */
  const tablesOf = (/** @type {string} */ name, /** @type {number} */ seed) => {
    const paths = ["csv", "test.csv"].map((ending) => join(given, String(seed), `${name}.${ending}`));
    if (paths.every(existsSync)) return paths.map((path) => readFileSync(path, "utf8"));
    const [below, sizes] = [seeded(`${firstSeed}:${seed}:${name}`), name.split("_").slice(1).map(Number)];
    if (name.startsWith("noisy")) return noisy(below, ...sizes).map(csvOf);
    const data = publicTable("agaricus-lepiota.data");
    return data ? mushrooms(data, below, ...sizes).map(csvOf) : [];
  };

  table("Noisy rules, mean of ten seeds", "input", "learner", "rules", "errors", "right", "ms", "target");
  for (const name of ["mushrooms_5000_5", "noisy_1000_12_10", "noisy_5000_20_5", largest]) {
    /** @type {[Score[], Score[]]} */
    const [theirs, ours] = [[], []];
    for (const seed of seeds) {
      const [training, test] = tablesOf(name, seed);
      if (!training || !test) break;
      const [trainingArff = "", testArff = ""] = asArff(training, test);
      theirs.push(jrip(weka, trainingArff, { test: testArff }));
      ours.push(await pincerScore(scratch, training, test));
    }
    ours.length > 0 ? compare(name, theirs, ours) : row(name, "needs agaricus-lepiota.data");
  }

  table("Accuracy in ten runs of ten folds", "table", "JRip", "Pincer", "target");
  /** @type {[string, import("../../web/module/pincer").OpenOptions][]} */
  const realTables = [
    ["vote.arff", { positive: "republican" }],
    ["vote.arff", { positive: "democrat" }],
    ["tic-tac-toe.data", {}],
    ["soybean.arff", { allClasses: true }],
    ["iris.arff", { allClasses: true }],
  ];
  for (const [name, options] of realTables) {
    const text = publicTable(name);
    const title = options.positive ? `${name}, ${options.positive}` : name;
    text ? await crossValidate(weka, title, text, { ...options, name }) : row(title, "is not among the inputs");
  }
}

/** Like JRip's, its time is that of a whole program, which reads both tables, learns and tests. */
async function pincerScore(/** @type {string} */ folder, /** @type {string} */ training, /** @type {string} */ test) {
  writeFileSync(join(folder, "training.csv"), training);
  writeFileSync(join(folder, "test.csv"), test);
  const args = [join(dist, "cli.mjs"), "evaluate", "training.csv", "--noisy", "--test", "test.csv", "--json"];
  const { ms, result } = timedProgram(process.execPath, [...args, `--seconds=${seconds}`], { cwd: folder });
  const { wrongRows } = JSON.parse(result.slice(0, result.indexOf("\n")));
  const rules = await answer(
    join(folder, "training.csv"),
    (problem) => problem.rules({ noisy: true, seconds }).rules.length,
  );
  return { rules, errors: wrongRows.length, rows: cellsOf(test).length - 1, ms };
}

function compare(/** @type {string} */ name, /** @type {Score[]} */ theirs, /** @type {Score[]} */ ours) {
  /** @type {(scores: Score[], key: keyof Score) => number} */
  const of = (scores, key) => mean(scores.map((score) => score[key]));
  const cells = (/** @type {Score[]} */ scores) => [
    of(scores, "rules").toFixed(1),
    of(scores, "errors").toFixed(1),
    `${(100 - (100 * of(scores, "errors")) / of(scores, "rows")).toFixed(3)}%`,
    figure(of(scores, "ms")),
  ];
  const targets = [
    verdict("half the errors", of(ours, "errors") <= of(theirs, "errors") / 2),
    verdict("no more rules", of(ours, "rules") <= of(theirs, "rules")),
  ];
  if (name === largest) targets.push(verdict("a tenth of the time", of(ours, "ms") <= of(theirs, "ms") / 10));
  row(name, "JRip", ...cells(theirs), "");
  row("", "Pincer", ...cells(ours), targets.join("; "));
}

/**
 * Each learner deals its own folds.
 * @param {string} weka
 * @param {string} title
 * @param {string} text
 * @param {import("../../web/module/pincer").OpenOptions} options
 */
async function crossValidate(weka, title, text, options) {
  const tagged = () => cellsOf(text).filter((cells) => /^(posi|nega)tive$/.test(cells.at(-1) ?? ""));
  const arff = options.name?.endsWith(".arff") ? text : (asArff(csvOf(tagged()))[0] ?? "");
  const theirs = mean(seeds.map((seed) => jrip(weka, arff, { seed })).map(({ errors, rows }) => 1 - errors / rows));
  const problem = await open(text, options);
  const ours = mean(seeds.map((seed) => problem.evaluate({ noisy: true, folds: 10, seed, seconds }).accuracy));
  problem.close();
  row(title, ...[theirs, ours].map((share) => `${(100 * share).toFixed(2)}%`), verdict("level", ours >= theirs));
}
