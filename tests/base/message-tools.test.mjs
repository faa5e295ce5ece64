import assert from "node:assert/strict";
import { test } from "node:test";
import { faultsInTranslations, readCatalogue } from "../../tools/catalogue.mjs";
import { faultsInCalls } from "../../tools/message-calls.mjs";
import { messageTemplate } from "../../tools/message-template.mjs";
import { pseudoLanguage } from "../../tools/pseudo-language.mjs";
import { file, folder } from "../cli/support.mjs";

const cpp = `
  constexpr MessageId names[] = {tr_later("Tree"), trc_later("verb", "Order")};
  void f() {
    if (c == '"' || n > 1'000) show(tr("50% of “all” "
                                       "rows"));  // tr("{not} a call")
    // Translators: the name is a column's.
    fail("Row {row}: {cause}", {{"row", g(1, 2)}, {"cause", msg(R"(Write {{"{name}"}})", {{"name", names[0]}})}});
    trn("A row of {name}", "{count} rows of {name}", std::min(a, b), {{"name", trc("state", "Open")}});
    tr(names[0], {{"unknown", 1}});
  }`;
const typeScript = `const text: string = tr("Cannot read {name}: {cause}", { name, cause: f(a, b) });`;
const template = messageTemplate(folder, [file("a.cpp", cpp), file("b.ts", typeScript)]);

test("the template holds every message of C++ and TypeScript, and nothing else", () => {
  const found = readCatalogue(pseudoLanguage(template)).translations;
  assert.deepEqual(found.map(({ context, id, plural }) => [context, id, plural].join("|")).sort(), [
    "state|Open|",
    "verb|Order|",
    "|50% of “all” rows|",
    "|A row of {name}|{count} rows of {name}",
    "|Cannot read {name}: {cause}|",
    "|Row {row}: {cause}|",
    "|Tree|",
    '|Write {{"{name}"}}|',
  ]);
  assert.match(template, /^#\. Translators: the name is a column's\.$/m);
  assert.doesNotMatch(template, /c-format|Date|a\.cpp:/);
});

test("the pseudo-language is accented, bracketed and 40% longer, with its arguments intact", () => {
  const { language, pluralRule, translations } = readCatalogue(pseudoLanguage(template));
  assert.deepEqual([language, pluralRule], ["en-XA", "n != 1"]);
  assert.deepEqual(translations.find(({ plural }) => plural).forms, [
    "[Å röw öf {name} øøø]",
    "[{count} röws öf {name} øøøøø ]",
  ]);
  for (const { id, forms } of translations) assert.ok(forms[0].length >= id.length * 1.4, id);
});

test("a .po file's unfinished and fuzzy entries are left out, and its header must name its language", () => {
  const entries = 'msgid "a"\nmsgstr "x"\n\nmsgid "b"\nmsgstr ""\n\n#, fuzzy\nmsgid "c"\nmsgstr "z"\n';
  const header = 'msgid ""\nmsgstr "Language: zh_CN\\nPlural-Forms: nplurals=1; plural=0;\\n"\n\n';
  assert.deepEqual(readCatalogue(header + entries), {
    language: "zh-CN",
    pluralRule: "0",
    translations: [{ context: "", id: "a", plural: "", forms: ["x"] }],
  });
  assert.throws(() => readCatalogue(entries), /Language and Plural-Forms/);
});

test("a call must give exactly the values that its message names", () => {
  assert.deepEqual(faultsInCalls(cpp + typeScript), []);
  for (const [call, fault] of [
    ['tr("{a}")', /takes \[a\] but is given \[\]/],
    ['fail("{a}", {{"a", 1}, {"b", 2}})', /takes \[a\] but is given \[a, b\]/],
    ['tr("{a}", {{"a", msgc("x", "{b}", {{"c", 1}})}})', /takes \[b\] but is given \[c\]/],
    ['trn("{a}", "{count} {b}", n, {{"a", 1}})', /takes \[b\]/],
    ['trn("{count} row", "{count} rows", n, {{"count", n}})', /given \[count\]/],
    ['trn("{count} row", "Some rows", n)', /lacks the \{count\}/],
    ['tr("{a}", { b: 1 })', /given \[b\]/],
    ['tr("Write {} or {Name}")', /brace/],
    ['trn("One", "All {count}", n); trn("One", "Just {count}", n)', /another plural/],
  ]) {
    const faults = faultsInCalls(`\n${call}`);
    assert.equal(faults.length, 1, call);
    assert.equal(faults[0].line, 2);
    assert.match(faults[0].fault, fault);
  }
});

test("a translation whose arguments differ from its source's is a fault", () => {
  const faults = (id, plural, ...forms) => faultsInTranslations({ translations: [{ id, plural, forms }] }).length;
  assert.equal(faults("Open {name}", "", "{name} öffnen"), 0);
  assert.equal(faults("Open {name}", "", "{nom} öffnen"), 1);
  assert.equal(faults("Open {name}", "", "{name} {öffnen"), 1);
  assert.equal(faults("One row", "{count} rows", "Eine Zeile", "{count} Zeilen"), 0);
  assert.equal(faults("One row", "{count} rows", "Eine Zeile", "Zeilen"), 1);
});
