import { compile } from "./toolchain.mjs";

const [flavour, ...targets] = process.argv.slice(2);
if (flavour !== "wasm" && flavour !== "native" && flavour !== "sanitized") {
  console.error("usage: node tools/compile.mjs wasm|native|sanitized [TARGET...]");
  process.exit(2);
}
compile(flavour, ...(targets.length ? targets : ["all"]));
