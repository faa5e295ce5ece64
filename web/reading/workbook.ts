import { strFromU8, unzipSync, zipSync } from "fflate";
import readWorkbook, { type Sheet } from "read-excel-file/universal";
import { inputError, inQuotes, isInputError, type NativeReading, type NativeSource } from "./native";
import { addRows, type Checkpoint } from "./split";

export const isZip = (bytes: Uint8Array): boolean => strFromU8(bytes.subarray(0, 4), true) === "PK\x03\x04";

/** The library fills in every cell up to the farthest, so two far apart cost as much as a full sheet. */
function areaOf(sheet: string): number {
  let [width, height, lastMentioned] = [1, 0, 0];
  for (const [tag, letters = "", row] of sheet.matchAll(
    /<(?:\w+:)?(?:c|row)\s(?:[^<>]*?\s)?r=["']([A-Z]*)(\d+)[^<>]*>/g,
  )) {
    lastMentioned = Math.max(lastMentioned, Number(row));
    if (tag.endsWith("/>")) continue;
    const column = [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);
    [width, height] = [Math.max(width, column), Math.max(height, Number(row))];
  }
  // A row that is only mentioned still costs an empty array, about ten cells' worth.
  return Math.max(width * height, lastMentioned * 10);
}

async function sheetsOf(native: NativeReading, bytes: Uint8Array): Promise<Sheet[]> {
  let size = 0;
  try {
    const parts = unzipSync(bytes, {
      filter: ({ name, originalSize }) => {
        if (!/^xl\/.*\.(xml|rels)$/.test(name)) return false;
        size += originalSize;
        native.checkLimit("workbookBytes", size);
        return true;
      },
    });
    native.checkLimit(
      "cells",
      Object.values(parts).reduce((sum, part) => sum + areaOf(strFromU8(part)), 0),
    );
    // The library unzips without a limit, and in workers of its own unless the parts are merely stored.
    return await readWorkbook(zipSync(parts, { level: 0 }).buffer as ArrayBuffer);
  } catch (error) {
    if (isInputError(error)) throw error;
    throw inputError("The file is a zip archive, but not a whole Excel workbook. Save the table as .xlsx or CSV.");
  }
}

function cellText(cell: unknown): string {
  // Excel shows 15 digits, and so hides the last bit of a sum such as 0.1 + 0.2.
  if (typeof cell === "number") return String(Number(cell.toPrecision(15)));
  if (typeof cell === "boolean") return cell ? "TRUE" : "FALSE";
  if (cell instanceof Date) return (cell.toJSON() ?? "").replace(/(T00:00:00)?\.000Z$/, "");
  return String(cell ?? "").replace(/\p{Cc}/gu, " ");
}

/** Reads the sheet with this name or number from 1, or else the first that holds a table. */
export async function addWorkbook(
  native: NativeReading,
  source: NativeSource,
  bytes: Uint8Array,
  wanted: string | number | undefined,
  checkpoint: Checkpoint,
): Promise<{ sheets: string[]; sheet: string }> {
  const all = await sheetsOf(native, bytes);
  const filled = all.filter(({ data }) => data.length > 0);
  const names = filled.map(({ sheet }) => sheet);
  const chosen =
    wanted === undefined
      ? (filled.find(({ data }) => data.length > 1 && (data[0]?.length ?? 0) > 1) ?? filled[0])
      : (all.find(({ sheet }) => sheet.toLowerCase() === String(wanted).toLowerCase()) ?? all[Number(wanted) - 1]);
  if (filled.length === 0) throw inputError("The workbook is empty. It needs a row for each example.");
  const list = names.map(inQuotes).join(", ");
  if (!chosen) throw inputError(`The workbook has no sheet ${inQuotes(String(wanted))}. Its sheets are ${list}.`);
  if (wanted === undefined && filled.length > 1)
    source.addNote(`Of the sheets ${list}, this is ${inQuotes(chosen.sheet)}.`);
  const batch = 2000;
  for (let start = 0; start < chosen.data.length; start += batch) {
    addRows(
      source,
      chosen.data.slice(start, start + batch).map((row) => row.map(cellText)),
    );
    await checkpoint(start / chosen.data.length);
  }
  return { sheets: names, sheet: chosen.sheet };
}
