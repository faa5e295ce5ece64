import { constants, openAsBlob } from "node:fs";
import { access, mkdir, readdir, stat, writeFile } from "node:fs/promises";
import { basename, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { isClutter } from "../homework/clutter";
import { tr } from "../messages/tr";
import { assign, grade } from "../module/pincer";
import { inputError } from "../reading/native";
import type { Values } from "./arguments";
import { isLink, naming, readBytes } from "./files";
import { usualPort } from "./serve";

/** Without this mark, Excel takes a CSV file for the local code page. */
const byteOrderMark = "\uFEFF";

const read = (path: string): Promise<Uint8Array> => naming(path, () => readBytes(path));

/** A file is read only when its turn comes, since a folder may hold more than fits in memory. */
async function handIn(path: string): Promise<Blob | Uint8Array> {
  if (path === "-" || !(await stat(path)).isFile()) return readBytes(path);
  await access(path, constants.R_OK);
  return openAsBlob(path);
}

const readWorksheet = async (file: string): Promise<string | Uint8Array> => (isLink(file) ? file : read(file));

const readRoster = async ({ roster }: Values): Promise<Uint8Array | undefined> =>
  roster === undefined ? undefined : read(roster);

export async function runAssign(file: string, values: Values): Promise<string> {
  const { out, json, base = `http://127.0.0.1:${usualPort}/` } = values;
  if (out === undefined && !json) throw inputError(tr("assign needs a folder to write to: --out FOLDER"));
  const page = out === undefined ? undefined : await read(fileURLToPath(new URL("pincer.html", import.meta.url)));
  const { offline, scorm, ...made } = await assign(await readWorksheet(file), {
    roster: await readRoster(values),
    base,
    page,
  });
  const { title, link, embed, students } = made;
  const files = {
    "link.txt": `${link}\n`,
    "embed.html": `${embed}\n`,
    "offline.html": offline ?? "",
    ...(scorm && { "scorm.zip": scorm }),
    "sheets.html": made.sheets,
    "key.html": made.key,
    ...(students.length > 0 && { "links.csv": byteOrderMark + made.linksCsv }),
  };
  if (out !== undefined) {
    await naming(out, async () => {
      await mkdir(out, { recursive: true });
      for (const [name, contents] of Object.entries(files)) await writeFile(join(out, name), contents);
    });
  }
  if (json) return `${JSON.stringify({ title, link, embed, students })}\n`;
  const lines = [tr("Wrote {files} in {folder}.", { files: Object.keys(files).join(", "), folder: out ?? "" })];
  lines.push(...made.warnings);
  if (made.scormRefusal) lines.push(made.scormRefusal);
  if (!values.base) lines.push(tr("The links work only on this computer. Give your site's address with --base URL."));
  return `${lines.join("\n")}\n`;
}

/** The files in a folder and those under it, by name, or just the one file. */
async function pathsIn(path: string): Promise<string[]> {
  if (path === "-" || !(await stat(path)).isDirectory()) return [path];
  const found: string[] = [];
  const entries = await readdir(path, { withFileTypes: true });
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    // A link to a folder is not followed, and so cannot lead round in a circle.
    const inner = join(path, entry.name);
    if (entry.isDirectory()) found.push(...(await pathsIn(inner)));
    else if (!isClutter(entry.name)) found.push(inner);
  }
  return found;
}

export async function runGrade(file: string, places: string[], values: Values): Promise<string> {
  if (places.length === 0) throw inputError(tr("grade needs the hand-ins: pincer grade WORKSHEET FOLDER"));
  // These may lie among the hand-ins.
  const own = [file, values.roster, values.out].flatMap((path) => (path ? [resolve(path)] : []));
  const handIns = [];
  for (const place of places) {
    for (const path of await naming(place, () => pathsIn(place))) {
      const name = path === "-" ? "" : relative(place, path).replaceAll("\\", "/") || basename(path);
      if (!own.includes(resolve(path))) handIns.push({ name, contents: await naming(path, () => handIn(path)) });
    }
  }
  const { csv, report, ...book } = await grade(await readWorksheet(file), handIns, {
    roster: await readRoster(values),
  });
  const { out } = values;
  if (out !== undefined) await naming(out, () => writeFile(out, byteOrderMark + csv));
  return values.json ? `${JSON.stringify(book)}\n` : report;
}
