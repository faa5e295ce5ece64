// node tools/messages.mjs                  checks every call, writes the template, and updates each .po file from it
// node tools/messages.mjs --check          checks every call and translation, and that the template is up to date
// node tools/messages.mjs --calls FILE...  checks the calls in those files
// node tools/messages.mjs --pseudo FILE    writes the pseudo-language's .po file
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { faultsInTranslations, mergedWith, readCatalogue, translationFiles } from "./catalogue.mjs";
import { projectFiles } from "./format.mjs";
import { faultsInCalls } from "./message-calls.mjs";
import { messageTemplate } from "./message-template.mjs";
import { pseudoLanguage } from "./pseudo-language.mjs";
import { root } from "./run.mjs";

const template = join(root, "assets/translations/pincer.pot");
const sources = projectFiles("src/*.cpp", "src/*.h", "web/*.ts").sort();
const data = projectFiles("assets/problems/*.json", "assets/worksheets/*.json").sort();

/** @param {string} text */
function complain(text) {
  console.error(text);
  process.exitCode = 1;
}

/** @param {string[]} files */
function checkCalls(files) {
  /** @type {Map<string, string>} */
  const plurals = new Map();
  for (const file of files) {
    const source = readFileSync(resolve(root, file), "utf8");
    for (const { line, fault } of faultsInCalls(source, plurals)) complain(`${file}:${line}: ${fault}`);
  }
}

const [mode, ...files] = process.argv.slice(2);
if (mode === undefined) {
  checkCalls(sources);
  mkdirSync(dirname(template), { recursive: true });
  writeFileSync(template, messageTemplate(root, sources, data));
  for (const { path, file } of translationFiles())
    writeFileSync(join(root, path), mergedWith(readFileSync(template), file));
} else if (mode === "--check") {
  checkCalls(sources);
  if (!existsSync(template) || readFileSync(template, "utf8") !== messageTemplate(root, sources, data)) {
    complain("assets/translations/pincer.pot is out of date. Run: node tools/messages.mjs");
  }
  for (const { path, file } of translationFiles()) {
    for (const fault of faultsInTranslations(readCatalogue(file))) complain(`${path}: ${fault}`);
  }
} else if (mode === "--calls" && files.length) {
  checkCalls(files);
} else if (mode === "--pseudo" && files[0]) {
  writeFileSync(files[0], pseudoLanguage(readFileSync(template)));
} else {
  complain("usage: node tools/messages.mjs [--check | --calls FILE... | --pseudo FILE]");
}
