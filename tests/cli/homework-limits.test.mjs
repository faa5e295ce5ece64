import assert from "node:assert/strict";
import { mkdirSync, readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { strToU8, zipSync } from "fflate";
import { assign, grade, open } from "../../dist/pincer.mjs";
import { file, folder, pincer, refusal, root } from "./support.mjs";

const sample = (name) => readFileSync(join(root, "tests/samples/homework", name), "utf8");
const fiveTasks = sample("five-tasks.json");
const [code] = /w1-\S+/.exec(sample("codes.txt"));
const lines = (count, line) => Array.from({ length: count }, (_, at) => `${line(at)}\n`).join("");
const rosterOf = (count) => lines(count, (at) => `Ann,${at + 1}`);

const problem = { attributes: [{ name: "a", values: ["x", "y"] }], examples: [{ values: ["x"], positive: true }] };
const worksheetOf = (pages, text = "") =>
  JSON.stringify({
    pincerWorksheet: 1,
    homework: true,
    pages: [{ task: "hypothesis", problem, text }, ...Array(pages - 1).fill({})],
  });

function testBothSides(what, most, unit, use) {
  const words = `${most.toLocaleString("en")} ${unit}`;
  test(`${what} may have ${words}, and no more`, async () => {
    await use(most);
    await assert.rejects(async () => use(most + 1), refusal(`more than ${words}`));
  });
}

const sky = await open("sky,play\nsun,yes\nrain,no\n");
testBothSides("an answer", 2_000_000, "bytes", (count) =>
  assert.equal(sky.check({ answer: "S: <sun>\nG: <sun>".padEnd(count, "\n") }).right, true),
);
testBothSides("a worksheet", 100, "pages", (count) => assign(worksheetOf(count)));
testBothSides("a worksheet", 300_000, "bytes", (count) =>
  assign(
    `${worksheetOf(1)
      .slice(0, -1)
      .padEnd(count - 1)}}`,
  ),
);
testBothSides("a roster", 5000, "students", (count) => grade(fiveTasks, code, { roster: rosterOf(count) }));
testBothSides("a student's name", 200, "bytes", (count) => assign(worksheetOf(1), { roster: "x".repeat(count) }));
testBothSides("a class", 10_000, "hand-ins", (count) => grade(fiveTasks, `${code.slice(0, -1)},`.repeat(count)));

test("a trace of a thousand steps is read", async () => {
  const days = await open(`a,b,c,d,e,f,play\n${"p,q,r,s,t,u,yes\n".repeat(1000)}`);
  const answer = lines(1000, (at) => `S${at + 1}: <p, q, r, s, t, u>\nG${at + 1}: <?, ?, ?, ?, ?, ?>`);
  assert.equal(days.check({ answer }).right, true);
});

test("a class may get 25,000 pages in all, and no more", async () => {
  assert.equal((await assign(worksheetOf(100), { roster: rosterOf(250) })).students.length, 250);
  await assert.rejects(assign(worksheetOf(100), { roster: rosterOf(251) }), refusal("25,000 pages in all"));
  const wordy = worksheetOf(1, "x".repeat(250_000));
  await assert.rejects(assign(wordy, { roster: rosterOf(200) }), refusal("50,000,000 bytes in all"));
});

test("a roster is found under its titles, and its numbers are taken as they were typed", async () => {
  const students = async (roster) =>
    (await assign(worksheetOf(1), { roster })).students.map(({ name, id }) => `${name}|${id}`).join(" ");
  assert.equal(await students('Class list\n\nName,ID\nAda,70001.0\nBob,"70,002"\n'), "Ada|70001 Bob|70002");
  assert.equal(await students("Ada,1.10\nStudent,2\n"), "Ada|1.10 Student|2");
  await assert.rejects(students("Name,ID\nAda,2.02412E+11\n"), refusal("Row 2"));
  await assert.rejects(students(Buffer.alloc(50_000_001, "Ada,1\n")), refusal("50,000,000 bytes"));
});

const counted = async (handIns) => {
  const { students, uncounted } = await grade(fiveTasks, handIns);
  return [students.length, ...uncounted.map(({ reason }) => reason)].join(" ");
};

test("a zip may unpack to 50,000,000 bytes, whatever they are, and lie three deep", async () => {
  // Each file in a zip is charged 1,000 bytes more than it holds.
  const withPhoto = (bytes) =>
    zipSync({ "a.txt": strToU8(code), "b.jpg": Buffer.alloc(bytes - code.length - 2000, 0xff) }, { level: 1 });
  assert.match(await counted({ name: "all.zip", contents: withPhoto(50_000_000) }), /^1 It holds no code/);
  assert.match(await counted({ name: "all.zip", contents: withPhoto(50_000_001) }), /^0 .*50,000,000 bytes/);
  const nested = (depth) => (depth === 0 ? strToU8(code) : zipSync({ inner: nested(depth - 1) }));
  assert.equal(await counted(nested(3)), "1");
  assert.match(await counted(nested(4)), /^0 It is a zip inside/);
  assert.ok(process.resourceUsage().maxRSS / 1024 < 800, `${process.resourceUsage().maxRSS} kB`);
});

test("a huge file in the folder is listed unread, and the rest are marked", () => {
  mkdirSync(join(folder, "in"));
  file("in/a.txt", code);
  truncateSync(join(folder, file("in/video.mp4", "")), 400_000_000);
  const { stdout, stderr } = pincer(["grade", file("five.json", fiveTasks), "in"]);
  assert.match(stdout + stderr, /^1 hand-in counts.*video\.mp4.*50,000,000 bytes/s);
});

test("markup and formulas in names stay text in all that is given out and marked", async () => {
  const [markup, formula] = ['<img src="x">', "=1+1"];
  const attributes = [{ name: markup, values: [markup, formula] }];
  const page = { title: markup, text: `**${markup}**`, task: "boundaries" };
  const worksheet = {
    pincerWorksheet: 1,
    homework: true,
    title: markup,
    pages: [{ ...page, problem: { title: markup, attributes, examples: [{ values: [markup], positive: true }] } }],
  };
  const roster = `Name\tID\n${markup}\t${formula}\n${formula}\t@2\n`;
  const { sheets, key, embed, linksCsv } = await assign(worksheet, { roster });
  for (const html of [sheets, key, embed]) assert.deepEqual([/<img/.test(html), /&#60;img/.test(html)], [false, true]);
  assert.match(sheets, /<b>&#60;img[^<]*<\/b>/);
  const { csv } = await grade(worksheet, { name: formula, contents: "" }, { roster });
  for (const table of [linksCsv, csv]) {
    assert.match(table, /^'=1\+1,'@2,/m);
    assert.doesNotMatch(table, /(^|,)"?[=@]/m);
  }
});
