import assert from "node:assert/strict";
import { truncateSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { checkFileSize, open } from "../../dist/pincer.mjs";
import { file, folder, pincer, refusal, workbook } from "./support.mjs";

// The module's own memory is capped at 2 GB, and the tests run in order of the memory they need.
const peakMegabytes = () => process.resourceUsage().maxRSS / 1024;
const lines = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join("");

async function withProblem(contents, use, options) {
  const problem = await open(contents, options);
  try {
    return use(problem);
  } finally {
    problem.close();
  }
}

const examplesIn = (contents, options) =>
  withProblem(contents, (problem) => problem.learn({ only: ["examples"] }).examples, options);

function testBothSides(unit, most, make) {
  const words = `${most.toLocaleString("en")} ${unit}`;
  test(`${words} open, and more are refused`, async () => {
    assert.ok((await examplesIn(...make(most))) > 0);
    await assert.rejects(open(...make(most + 1)), refusal(`more than ${words}`));
  });
}

testBothSides("bytes", 10_000, (count) => [`${"x".repeat(count)},yes\n`]);
testBothSides("columns", 20_000, (count) => [`${"x,".repeat(count - 1)}yes\n`]);
testBothSides("characters", 2_000_000, (count) => [`${"#table=x,y".padEnd(count - 4, " ")}&end`]);
testBothSides("levels", 64, (count) => ["g0,yes\n", { hierarchy: { 1: `${lines(count, (at) => `g${at};`)}*\n` } }]);

test("20,000 examples are listed as steps, and more are refused", async () => {
  const steps = (problem) => problem.learn({ steps: true }).steps;
  await withProblem("x,y\n".repeat(20_000), (problem) => assert.equal(steps(problem).length, 20_001));
  await withProblem("x,y\n".repeat(20_001), (problem) => {
    assert.throws(() => steps(problem), refusal("more than 20,000 examples"));
  });
});

for (const [words, most, make] of [
  ["4,000,000 cells", 2000, (count) => `${"x,".repeat(2000)}y\n`.repeat(count)],
  // Each of these names takes some 8,340 characters.
  ["2,000,000 characters", 239, (count) => lines(count, (at) => `${String(at).padEnd(10_000, "x")},y\n`)],
]) {
  test(`a link of up to ${words} opens, and a larger one is refused`, async () => {
    assert.equal(await examplesIn(await withProblem(make(most), (problem) => problem.link())), most);
    await withProblem(make(most + 1), (problem) => assert.throws(() => problem.link(), refusal(words)));
  });
}

testBothSides("rows", 2_000_000, (count) => ["x,y\n".repeat(count)]);

test("a million rows of 22 attributes load in under 1 GB", async () => {
  const block = lines(1000, (row) => `${lines(22, (column) => `v${(row * column) % 5},`)}${row % 5 ? "no" : "yes"}\n`);
  assert.equal(await examplesIn(Buffer.alloc(block.length * 1000, block)), 1_000_000);
  assert.ok(peakMegabytes() < 1000, `${peakMegabytes()} MB`);
});

testBothSides("values", 1_000_000, (count) => [lines(count, (at) => `${at.toString(36)}_,y\n`)]);
testBothSides("cells", 50_000_000, (count) => [`${"x,".repeat(49)}y\n`.repeat(Math.ceil(count / 50))]);

testBothSides("different cells", 5_000_000, (count) => {
  // Fifty columns of 100,000 spellings each: the label's "y" takes the place of one that repeats.
  const row = (at) => `${`${at.toString(36)}_,`.repeat(49)}${Math.min(at, count - 4_900_002).toString(36)}_,y\n`;
  return [lines(100_000, row), { header: false }];
});

test("20,000,000 constraints are listed, and more are refused", () =>
  withProblem(`${"x,".repeat(10_000)}y\n${"z,".repeat(10_000)}n\n`, (problem) => {
    const list = (key, limit) => problem.learn({ only: [key], limit, seconds: 600 })[key];
    assert.equal(list("G", 2000).length, 2000);
    for (const key of ["G", "members"]) assert.throws(() => list(key, 2001), refusal("20,000,000 constraints"));
  }));

test("an answer just under 200,000,000 bytes is given, and one just over is refused", async () => {
  // After the one positive, each of 20,000 steps repeats its long name in S.
  const table = (bytes) => `${"x".repeat(bytes)},y\n${"z,n\n".repeat(19_999)}`;
  const steps = (problem) => problem.learn({ only: ["steps", "S"] }).steps;
  await withProblem(table(9980), (problem) => assert.equal(steps(problem).at(-1).S[0].length, 9980));
  await withProblem(table(9990), (problem) => assert.throws(() => steps(problem), refusal("200,000,000 bytes")));
});

test("a file past the limit on bytes is refused unread", () => {
  assert.doesNotThrow(() => checkFileSize(300_000_000));
  truncateSync(join(folder, file("huge.csv", "")), 300_000_001);
  assert.match(pincer(["learn", "huge.csv"]).stderr, /more than 300,000,000 bytes/);
});

test("a small workbook that would unpack to a huge one is refused", async () => {
  const corners = '<row r="1"><c r="XFD1"><v>1</v></c></row><row r="1000000"><c r="A1000000"><v>1</v></c></row>';
  await assert.rejects(open(workbook({ Far: corners })), refusal("50,000,000 cells"));
  const endingAt = (row) =>
    workbook({ Long: [1, row].map((at) => `<row r="${at}"><c r="A${at}"><v>1</v></c></row>`).join("") });
  await assert.rejects(open(endingAt(600_000)), refusal("only one column"));
  await assert.rejects(open(endingAt(600_001)), refusal("600,000 rows"));
  const bytes = Buffer.from(workbook({ Big: lines(100_000, (at) => at * at) }));
  const unpackedSizeInDirectory = bytes.lastIndexOf("PK\x01\x02") + 24;
  bytes.writeUInt32LE(100_000_001, unpackedSizeInDirectory);
  await assert.rejects(open(bytes), refusal("100,000,000 bytes when unpacked"));
});

test("a workbook is refused if a text that it stores once fills too many cells", async () => {
  const repeating = (rows) =>
    workbook(
      { Same: lines(rows, (at) => `<row r="${at + 1}"><c r="A${at + 1}" t="s"><v>0</v></c></row>`) },
      (parts) => {
        const kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/sharedStrings";
        parts["xl/sharedStrings.xml"] = `<sst><si><t>${"x".repeat(10_000)}</t></si></sst>`;
        parts["xl/_rels/workbook.xml.rels"] = parts["xl/_rels/workbook.xml.rels"].replace(
          "</",
          `<Relationship Id="s" Type="${kind}" Target="sharedStrings.xml"/></`,
        );
      },
    );
  await assert.rejects(open(repeating(10_000)), (error) => !error.message.includes("unpacked"));
  await assert.rejects(open(repeating(10_001)), refusal("100,000,000 bytes when unpacked"));
});
