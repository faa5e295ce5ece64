import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { assign, grade } from "../../dist/pincer.mjs";
import { file, folder, pincer, refusal, root, workbook } from "./support.mjs";

const sample = (name) => readFileSync(join(root, "tests/samples/homework", name), "utf8");
const worksheet = sample("five-tasks.json");
const lines = sample("codes.txt").trim().split("\n");
const codes = lines.map((line) => line.split("\t")[1]);
const written = (name) => readFileSync(join(folder, name));
file("five.json", worksheet);
file("roster.csv", 'Student,SIS User ID\n"1000, Student",70000\nStudent 1001,70001\n=Absent(),5\n');

test("assign writes every way out, and each leads back to the worksheet", async () => {
  const args = "assign five.json --roster roster.csv --out given --base https://example.org/p/".split(" ");
  const { status, stderr } = pincer(args);
  assert.equal(status, 0, stderr);
  assert.deepEqual(
    readdirSync(join(folder, "given")).sort().join(" "),
    "embed.html key.html link.txt links.csv offline.html scorm.zip sheets.html",
  );
  assert.match(String(written("given/links.csv")), /\r\n'=Absent\(\),5,https:\/\/example\.org\/p\/#p\d-/);
  assert.match(String(written("given/embed.html")), /src="https:\/\/example\.org\/p\/pincer\.html#p\d-/);
  assert.equal(String(written("given/sheets.html")).split("<article>").length, 1 + 3);

  const parts = unzipSync(written("given/scorm.zip"));
  const listed = [...strFromU8(parts["imsmanifest.xml"]).matchAll(/<file href="(.*?)"/g)].map(([, name]) => name);
  assert.deepEqual(["imsmanifest.xml", ...listed], Object.keys(parts));
  for (const way of [written("given/link.txt"), written("given/offline.html"), parts["pincer.html"]]) {
    assert.equal((await grade(way, codes[0])).students[0].id, "70000");
  }
});

test("grade reads a folder, lists what does not count, and writes the gradebook", () => {
  mkdirSync(join(folder, "in/late"), { recursive: true });
  file("in/a.txt", lines[0]);
  file("in/cut.txt", lines[1].slice(0, -9));
  file("in/late/again.txt", lines[0]);
  file("in/stranger.txt", lines[2]);
  file("in/.DS_Store", "x");
  const { stdout, stderr, status } = pincer("grade five.json in --roster roster.csv --out marks.csv --json".split(" "));
  assert.equal(status, 0, stderr);
  const { students, uncounted } = JSON.parse(stdout);
  assert.deepEqual(
    students.map(({ source }) => source),
    ["a.txt", null, null],
  );
  assert.deepEqual(
    uncounted.map(({ source, cause }) => `${source} ${cause}`),
    ["cut.txt damaged", "late/again.txt repeat", "stranger.txt notOnRoster"],
  );
  assert.match(String(written("marks.csv")), /^\uFEFFName,Number,1\. .*\r\n"1000, Student",70000,\d/);
  assert.match(pincer(["grade", "five.json", "-"], codes[0]).stdout, /^1 hand-in counts\./);
});

test("a course site's zip may hold folders, web pages, documents, other zips and junk", async () => {
  const runs = `<w:p><w:t>${codes[2].slice(0, 9)}</w:t><w:t>${codes[2].slice(9)}</w:t></w:p><w:p>Thanks</w:p>`;
  const zip = zipSync({
    "A_1_assignsubmission_file/": new Uint8Array(),
    "A_1_assignsubmission_file/a.txt": strToU8(lines[0]),
    "B_2_assignsubmission_onlinetext/onlinetext.html": strToU8(`<!DOCTYPE html><p>${codes[1]}</p>`),
    "c.docx": zipSync({ "word/document.xml": strToU8(runs) }),
    "d.zip": zipSync({ "d.txt": Buffer.from(`\uFEFF${lines[3]}`, "utf16le") }),
    "e.xlsx": workbook({ Sheet: [["Code"], [codes[4]], [codes[5]]] }),
    "f.png": Uint8Array.of(0x89, 0x50, 0, 0, 0xff),
    "g.zip": zipSync({ "g.txt": strToU8(lines[6]) }).subarray(0, 60),
    "h.zip": zipSync({ "large.txt": new Uint8Array(51_000_000) }, { level: 1 }),
    "i.txt": strToU8(lines[7]),
    "__MACOSX/._a.txt": strToU8("x"),
  });
  const { students, uncounted } = await grade(worksheet, { name: "all.zip", contents: zip });
  assert.equal(students.map(({ id }) => id).join(" "), "70000 70001 70002 70003 70004 70005 70007");
  assert.equal(uncounted.map(({ source }) => source).join(" "), "all.zip/f.png all.zip/g.zip all.zip/h.zip");
  assert.match(uncounted[2].reason, /50,000,000 bytes/);
});

test("a roster may be a workbook or a bare list", async () => {
  const names = async (roster) => (await assign(worksheet, { roster })).students.map(({ name, id }) => `${name}|${id}`);
  const rows = [
    ["First name", "Surname", "ID number"],
    ["Zoë", "Ng", 7],
  ];
  assert.deepEqual(await names(workbook({ Class: rows })), ["Zoë Ng|7"]);
  assert.deepEqual(await names("Ada Lovelace\nJean Luc Picard\nMadonna\n"), [
    "Ada Lovelace|",
    "Jean Luc Picard|",
    "Madonna|",
  ]);
  assert.deepEqual(await names("Name\nAda Lovelace\nBob Stone\n"), ["Ada Lovelace|", "Bob Stone|"]);
});

test("bad input is refused with its cause", async () => {
  await assert.rejects(grade("a,b\n1,2", codes[0]), refusal("not a worksheet"));
  await assert.rejects(grade(worksheet, [7]), refusal("each hand-in"));
  await assert.rejects(assign(worksheet, { roster: "Ann\nAnn" }), refusal("Rows 1 and 2"));
  await assert.rejects(assign(worksheet, { page: "<html>" }), refusal("pincer.html"));
  for (const [args, words] of [
    ["assign five.json", "--out FOLDER"],
    ["grade five.json", "needs the hand-ins"],
    ["grade five.json nowhere", "no such file"],
  ]) {
    const { status, stderr } = pincer(args.split(" "));
    assert.deepEqual([status, stderr.includes(words)], [2, true], stderr);
  }
});

test("every sheet of a workbook is searched for hand-ins", () => {
  file("two.xlsx", workbook({ One: [[codes[0]]], Two: [[codes[1]]] }));
  assert.equal(JSON.parse(pincer("grade five.json two.xlsx --json".split(" ")).stdout).students.length, 2);
});

test("a zip with two files of one name is refused, since one would hide the other", async () => {
  const zip = Buffer.from(zipSync({ "twin1.txt": strToU8(lines[0]), "twin2.txt": strToU8(lines[1]) }));
  const contents = Buffer.from(zip.toString("latin1").replaceAll("twin2.txt", "twin1.txt"), "latin1");
  const { students, uncounted } = await grade(worksheet, { name: "all.zip", contents });
  assert.equal(students.length, 0);
  assert.match(uncounted[0].reason, /two files of one name/);
});

test("assign warns of pages that give each other away, and says why a long worksheet has no SCORM package", async () => {
  const page = (task, pattern) => ({ task, generate: { difficulty: "hard", pattern } });
  const sheet = (pages) => JSON.stringify({ pincerWorksheet: 1, homework: true, pages });
  assert.match((await assign(sheet([page("trace", 1), page("boundaries", 1)]))).warnings.join(), /^Pages 1 and 2/);
  file("long.json", sheet(Array.from({ length: 20 }, (_, at) => page("trace", at))));
  const { status, stdout } = pincer("assign long.json --out long".split(" "));
  assert.equal(status, 0);
  assert.match(stdout, /no SCORM package/);
  assert.ok(!readdirSync(join(folder, "long")).includes("scorm.zip"));
});
