import { createHash } from "node:crypto";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import subsetFont from "subset-font";
import { launcherConstant } from "./bundle-launcher.mjs";
import { languageEntry, readCatalogue, translationFiles } from "./catalogue.mjs";
import { root } from "./run.mjs";

/** @typedef {Record<string, Uint8Array>} Assets */

/** @type {(from: number, to: number) => string} */
const characters = (from, to) => String.fromCodePoint(...Array.from({ length: to - from + 1 }, (_, at) => from + at));
// The browser's own fonts draw the rest.
const shipped = `${characters(0x20, 0x7e)}${characters(0xa0, 0xff)}Œœ\u202f–—‘’“”•…‹›←↑→↓−≈≤≥∅✓⟨⟩⁰⁴⁵⁶⁷⁸⁹`;

// Glyphs are drawn one at a time, so kerning and ligatures would go unused. The library's types lack `keepFeatures`.
const subsetting = { targetFormat: /** @type {const} */ ("woff2"), keepFeatures: [], noHinting: true };

/** @type {(style: string) => Promise<Uint8Array>} */
const font = (style) =>
  subsetFont(readFileSync(join(root, `node_modules/inter-ui/web/Inter-${style}.woff2`)), shipped, subsetting);

/** @type {(data: string | Uint8Array) => string} */
const sha256 = (data) => createHash("sha256").update(data).digest("base64");

const translations = translationFiles().map(({ file }) => file);
const languages = translations.map(languageEntry);

/** @type {(entry: string, built: string) => Promise<string>} */
async function bundled(entry, built) {
  const { outputFiles } = await build({
    entryPoints: [join(root, "web/page", entry)],
    write: false,
    bundle: true,
    minify: true,
    // Old enough that a browser which cannot run Pincer can still read the script that tells it so.
    target: "es2018",
    supported: { bigint: true },
    alias: { "built-page": join(built, "page.mjs") },
    // The module is handed its WebAssembly, and never looks for it.
    define: { "import.meta.url": '""', TRANSLATED: JSON.stringify(languages), ...(await launcherConstant()) },
  });
  return outputFiles[0]?.text ?? "";
}

/** @type {(sources: string, head: string, body: string) => string} */
function page(sources, head, body) {
  const icon = `data:image/svg+xml,${encodeURIComponent(readFileSync(join(root, "assets/icon.svg"), "utf8"))}`;
  const policy = `default-src 'none'; ${sources}; img-src data: blob:; frame-src 'self' blob:; base-uri 'none'; form-action 'none'`;
  return readFileSync(join(root, "web/page/index.html"), "utf8")
    .replace("{{policy}}", policy)
    .replace("{{icon}}", icon)
    .replace("<!-- head -->", () => head)
    .replace("<!-- body -->", () => body);
}

/** @type {(script: string, style: string, assets: Assets, notices: string) => string} `script` unpacks page.js */
function singleFile(script, style, assets, notices) {
  const blocks = Object.entries(assets).map(
    ([name, bytes]) =>
      `<script type="application/gzip" id="${name}">${gzipSync(bytes, { level: 9 }).toString("base64")}</script>`,
  );
  return page(
    `script-src 'sha256-${sha256(script)}' 'sha256-${sha256(assets["page.js"] ?? "")}' 'wasm-unsafe-eval'; style-src 'sha256-${sha256(style)}'; connect-src data:; worker-src blob:`,
    `<style>${style}</style>`,
    `<script type="text/plain">\n${notices}</script>\n${blocks.join("\n")}\n<script>${script}</script>`,
  );
}

/** @type {(single: string) => string} The single file holds every asset, so its hash names the build. */
function sitePage(single) {
  const stamp = `?v=${createHash("sha256").update(single).digest("hex").slice(0, 12)}`;
  // These would otherwise wait until the script had arrived.
  const preloads = ["page.wasm", "regular.woff2", "semibold.woff2"].map(
    (name) => `<link rel="preload" href="${name}${stamp}" as="fetch" crossorigin />`,
  );
  return page(
    "script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; connect-src 'self'; worker-src 'self'",
    [`<link rel="stylesheet" href="page.css${stamp}" />`, ...preloads].join("\n    "),
    `<script src="page.js${stamp}"></script>`,
  );
}

/**
 * Writes the site, which is index.html and the files beside it, and pincer.html, which holds them all.
 * @param {string} built
 * @param {string} dist
 */
export async function bundle(built, dist) {
  const style = await bundled("page.css", built);
  /** @type {Assets} */
  const assets = {
    "page.js": Buffer.from(await bundled("main.ts", built)),
    "page.wasm": readFileSync(join(built, "page.wasm")),
    "worker.js": Buffer.from(await bundled("worker.ts", built)),
    "regular.woff2": await font("Regular"),
    "semibold.woff2": await font("SemiBold"),
  };
  for (const catalogue of translations.map(readCatalogue)) {
    assets[`language-${catalogue.language}.json`] = Buffer.from(JSON.stringify(catalogue));
  }
  const single = singleFile(
    await bundled("unpack.ts", built),
    style,
    assets,
    readFileSync(join(dist, "NOTICES.txt"), "utf8"),
  );
  const files = { ...assets, "page.css": style, "index.html": sitePage(single), "pincer.html": single };
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(dist, name), contents);
  cpSync(join(root, "web/course"), dist, { recursive: true });
}
