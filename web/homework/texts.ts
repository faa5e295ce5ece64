import { strFromU8, unzipSync } from "fflate";
import { tr } from "../messages/tr";
import { load } from "../reading";
import { decode } from "../reading/decode";
import { inputError, isInputError, type NativeReading } from "../reading/native";
import { isZip, sheetTexts } from "../reading/workbook";
import { isClutter } from "./clutter";

/** A file, or with no name a paste. */
export interface Named {
  name: string;
  contents: string | Uint8Array | ArrayBuffer | Blob;
}

/** A file's text, or why it has none. */
export type NamedText = { name: string } & ({ text: string } | { error: string });

/** A student may zip their file before the course site zips it again. */
const deepestZip = 3;

export const bytesOf = async (contents: Exclude<Named["contents"], string>): Promise<Uint8Array> =>
  new Uint8Array(contents instanceof Blob ? await contents.arrayBuffer() : contents);

const sizeOf = (contents: Named["contents"]): number =>
  typeof contents === "string" ? contents.length : contents instanceof Blob ? contents.size : contents.byteLength;

/** A table in any form that Pincer reads, as lines of cells between tabs. */
export async function tableText(native: NativeReading, { name, contents }: Named): Promise<string> {
  native.checkLimit("handInBytes", sizeOf(contents));
  const { source } = await load(native, typeof contents === "string" ? contents : await bytesOf(contents), { name });
  try {
    return source.tabSeparated();
  } finally {
    source.delete();
  }
}

class Unpacker {
  readonly texts: NamedText[] = [];
  private unpacked = 0;
  private kept = 0;

  constructor(private readonly native: NativeReading) {}

  async add({ name, contents }: Named, depth: number): Promise<void> {
    try {
      this.native.checkLimit("handInBytes", sizeOf(contents));
      if (typeof contents === "string") return this.keep(name, contents);
      const bytes = await bytesOf(contents);
      if (isZip(bytes)) return await this.addZip(name, bytes, depth);
      // A code is ASCII, so a wrong guess at the encoding must not lose it.
      const isWide = bytes.subarray(0, 64).includes(0);
      const text = isWide ? wideText(bytes) : new TextDecoder().decode(bytes);
      // A photo or a PDF with no code in it would take many times its size to search, and leave no room for the others.
      const isWorthless = /[^\P{Cc}\s]/u.test(text) && !/w\d-A/.test(text);
      this.keep(name, isWorthless ? "" : text.replace(/[^\P{Cc}\s]+|\uFFFD+/gu, " "));
    } catch (error) {
      if (!isInputError(error) && !(error instanceof DOMException)) throw error;
      const unread = tr("The browser could not read it. If it is a folder, drop the files in it, or a zip of it.");
      this.texts.push({ name, error: isInputError(error) ? error.message : unread });
    }
  }

  private keep(name: string, text: string): void {
    this.native.checkLimit("handInBytes", this.kept + text.length);
    this.kept += text.length;
    this.texts.push({ name, text });
  }

  private async addZip(name: string, bytes: Uint8Array, depth: number): Promise<void> {
    if (depth === deepestZip) throw inputError(tr("It is a zip inside two others. Unpack it, and add what it holds."));
    const parts = this.unzip(bytes);
    const document = parts["word/document.xml"] ?? parts["content.xml"];
    if (document) {
      // A word processor breaks a word into runs, but ends a line only with a paragraph.
      const text = strFromU8(document)
        .replace(/<\/(w|text):p>|<w:(br|tab)\/>/g, "\n")
        .replace(/<[^<>]*>/g, "");
      this.keep(name, text);
    } else if (parts["xl/workbook.xml"]) {
      const sheets = await sheetTexts(this.native, bytes);
      if (sheets.length === 0) this.keep(name, "");
      for (const sheet of sheets) this.keep(sheets.length > 1 ? `${name}/${sheet.name}` : name, sheet.text);
    } else {
      const paths = Object.keys(parts).sort();
      if (paths.length === 0) throw inputError(tr("The zip holds no file."));
      for (const path of paths) await this.add({ name: `${name}/${path}`, contents: parts[path] ?? "" }, depth + 1);
    }
  }

  private unzip(bytes: Uint8Array): Record<string, Uint8Array> {
    // A zip that is refused takes nothing from the room left for the others.
    let unpacked = this.unpacked;
    const names = new Set<string>();
    try {
      const parts = unzipSync(bytes, {
        filter: ({ name, originalSize }) => {
          if (isClutter(name)) return false;
          if (names.has(name)) throw inputError(tr("The zip has two files of one name. Unpack it, keeping both."));
          names.add(name);
          // Each file is charged a little more than it holds, so that there cannot be millions of empty ones.
          unpacked += originalSize + 1000;
          this.native.checkLimit("handInBytes", unpacked);
          return true;
        },
      });
      this.unpacked = unpacked;
      return parts;
    } catch (error) {
      if (isInputError(error)) throw error;
      throw inputError(tr("The zip is cut short, damaged or locked with a password. Download it again."));
    }
  }
}

/** Notepad and Excel can save UTF-16. Anything else with zero bytes is no text, and holds no code. */
function wideText(bytes: Uint8Array): string {
  try {
    return decode(bytes).text;
  } catch {
    return "";
  }
}

/** Opens zips and documents. Every file gives a text or an error, so that none goes unmentioned. */
export async function textsIn(native: NativeReading, files: Named[]): Promise<NamedText[]> {
  const unpacker = new Unpacker(native);
  for (const file of files) await unpacker.add(file, 0);
  return unpacker.texts;
}
