import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { before, test } from "node:test";
import { file, folder, root } from "./support.mjs";

const run = (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: "utf8" });
const command = join(folder, "node_modules/.bin/pincer");

before(() => {
  // Packed from a copy without its scripts, which would rebuild dist/ under the other tests.
  cpSync(join(root, "dist"), join(folder, "copy/dist"), { recursive: true });
  file("copy/package.json", JSON.stringify({ ...JSON.parse(readFileSync(join(root, "package.json"))), scripts: {} }));
  file("package.json", '{"type": "module"}');
  run("npm", "install", "--offline", "--no-audit", "--silent", `./${run("npm", "pack", "--silent", "./copy").trim()}`);
});

test("the installed command learns, and the package carries its libraries' notices", () => {
  assert.match(run(command, "learn", file("days.csv", "sky,ok\nsun,yes\nrain,no\n")), /Converged/);
  const notices = readFileSync(join(folder, "node_modules/pincer/dist/NOTICES.txt"), "utf8");
  for (const holder of ["Omar Cornut", "Inter Project Authors", "Niels Lohmann", "Matthew Holt"])
    assert.ok(notices.includes(holder), holder);
  const sections = notices.split(/^==== /m).slice(1);
  assert.ok(sections.length > 0);
  for (const notice of sections) assert.match(notice, /Permission is hereby granted|\bMIT\b/);
  assert.match(sections.at(-1), /^The MIT terms.*Permission is hereby granted.*DEALINGS IN THE\sSOFTWARE\./s);
});

test("the installed module imports with its types", () => {
  const script = `import { open } from "pincer";
    const result = (await open("sun,yes\\nrain,no")).learn({ only: ["size"] });
    // @ts-expect-error: S was not asked for
    console.log(result.size?.length, result.S);`;
  run(
    join(root, "node_modules/.bin/tsc"),
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    file("use.ts", script),
  );
  assert.equal(run(process.execPath, "use.js"), "1 undefined\n");
});

test("the installed command serves the page, and nothing outside it", async (context) => {
  const server = spawn(command, ["serve", "--port", "0"]);
  context.after(() => server.kill());
  const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(await once(server.stdout, "data"));
  const index = await fetch(address);
  const [script] = /page\.js\?v=\w+/.exec(await index.text());
  assert.equal(index.headers.get("cache-control"), "no-cache");
  assert.match((await fetch(address + script, { method: "HEAD" })).headers.get("cache-control"), /immutable/);
  const wasm = await fetch(`${address}page.wasm`);
  assert.deepEqual(
    [wasm.headers.get("content-type"), wasm.headers.get("content-encoding")],
    ["application/wasm", "gzip"],
  );
  assert.ok(WebAssembly.validate(await wasm.arrayBuffer()));
  const again = await fetch(`${address}page.wasm`, { headers: { "if-none-match": wasm.headers.get("etag") } });
  assert.equal(again.status, 304);
  const [response] = await once(get(address, { path: "/../package.json" }), "response");
  assert.equal(response.resume().statusCode, 404);
});
