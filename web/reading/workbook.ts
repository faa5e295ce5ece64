import { strFromU8, unzipSync, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { tr } from "../messages/tr";
import { inputError, inQuotes, isInputError, type NativeReading, type NativeSource } from "./native";
import { extentOf, fillMerged, hiddenIn, isOn, tagsOf } from "./sheet";
import { addRows, type Checkpoint } from "./split";

export const isZip = (bytes: Uint8Array): boolean => strFromU8(bytes.subarray(0, 4), true) === "PK\x03\x04";

export function refuseOtherSpreadsheets(bytes: Uint8Array): void {
  const start = strFromU8(bytes.subarray(0, 128), true);
  if (start.startsWith("\xD0\xCF\x11\xE0")) {
    throw inputError(
      tr(
        "This is an old Excel workbook (.xls), or one with a password. Open it in Excel or LibreOffice, and save it as .xlsx or CSV with no password.",
      ),
    );
  }
  if (isZip(bytes) && start.includes("mimetypeapplication/vnd.oasis.opendocument.spreadsheet")) {
    throw inputError(
      tr("This is an OpenDocument spreadsheet (.ods). Open it in LibreOffice, and save it as .xlsx or CSV."),
    );
  }
}

interface Sheet {
  name: string;
  isHidden: boolean;
  /** A sheet that holds only a chart has no rows. */
  rows: unknown[][];
  xml: string;
}

async function sheetsOf(native: NativeReading, bytes: Uint8Array): Promise<{ all: Sheet[]; dayZero: string }> {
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
    const texts = new Map(Object.entries(parts).map(([name, part]) => [name, strFromU8(part)]));
    let cells = 0;
    for (const extent of [...texts.values()].map(extentOf)) {
      cells += extent.cells;
      native.checkLimit("cells", cells);
      native.checkLimit("sheetRows", extent.rows);
    }
    // The library unzips without a limit, and in workers of its own unless the parts are merely stored.
    const read = await readWorkbook(zipSync(parts, { level: 0 }).buffer as ArrayBuffer);
    // A text is stored once, however many cells hold it.
    let characters = 0;
    for (const { data } of read) {
      for (const row of data ?? []) for (const cell of row) characters += typeof cell === "string" ? cell.length : 0;
    }
    native.checkLimit("workbookBytes", characters);
    const book = texts.get("xl/workbook.xml") ?? "";
    const relations = [...tagsOf(texts.get("xl/_rels/workbook.xml.rels") ?? "", "Relationship")];
    const paths = new Map(relations.map(({ Id, Target = "" }) => [Id, Target.replace(/^(\/xl\/)?/, "xl/")]));
    const entries = [...tagsOf(book, "sheet")];
    const all = read.map(({ sheet, data }, at) => ({
      name: sheet,
      isHidden: (entries[at]?.state ?? "visible") !== "visible",
      rows: data ?? [],
      xml: texts.get(paths.get(entries[at]?.id) ?? "") ?? "",
    }));
    const [settings] = tagsOf(book, "workbookPr");
    return { all, dayZero: isOn(settings?.date1904) ? "1904-01-01" : "1899-12-30" };
  } catch (error) {
    if (isInputError(error)) throw error;
    throw inputError(tr("The file is a zip archive, but not a whole Excel workbook. Save the table as .xlsx or CSV."));
  }
}

function cellText(cell: unknown, dayZero: string): string {
  // Excel shows 15 digits, and so hides the last bit of a sum such as 0.1 + 0.2.
  if (typeof cell === "number") return String(Number(cell.toPrecision(15)));
  if (typeof cell === "boolean") return cell ? "TRUE" : "FALSE";
  if (cell instanceof Date) {
    // A time is kept as a fraction of a day, which falls a little short of its second, on the calendar's day zero.
    const [day = "", time = ""] = new Date(Math.round(cell.getTime() / 1000) * 1000).toJSON()?.split(/T|\./) ?? [];
    return day === dayZero ? time : time === "00:00:00" ? day : `${day}T${time}`;
  }
  return String(cell ?? "").replace(/\p{Cc}/gu, " ");
}

/** Each sheet that is not empty, as lines of cells between tabs. */
export async function sheetTexts(native: NativeReading, bytes: Uint8Array): Promise<{ name: string; text: string }[]> {
  const { all, dayZero } = await sheetsOf(native, bytes);
  const line = (row: unknown[]) => row.map((cell) => cellText(cell, dayZero)).join("\t");
  return all.filter(({ rows }) => rows.length > 0).map(({ name, rows }) => ({ name, text: rows.map(line).join("\n") }));
}

/** Reads the sheet with this name or number from 1, or else the first in sight that holds a table. */
export async function addWorkbook(
  native: NativeReading,
  source: NativeSource,
  bytes: Uint8Array,
  wanted: string | number | undefined,
  checkpoint: Checkpoint,
): Promise<{ sheets: string[]; sheet: string }> {
  const { all, dayZero } = await sheetsOf(native, bytes);
  const filled = all.filter(({ rows }) => rows.length > 0);
  const names = filled.map(({ name }) => name);
  const likely = filled.some(({ isHidden }) => !isHidden) ? filled.filter(({ isHidden }) => !isHidden) : filled;
  const chosen =
    wanted === undefined
      ? (likely.find(({ rows }) => rows.length > 1 && (rows[0]?.length ?? 0) > 1) ?? likely[0])
      : (all.find(({ name }) => name.toLowerCase() === String(wanted).toLowerCase()) ?? all[Number(wanted) - 1]);
  if (filled.length === 0) throw inputError(tr("The workbook is empty. It needs a row for each example."));
  const sheets = names.map(inQuotes).join(", ");
  if (!chosen)
    throw inputError(
      tr("The workbook has no sheet {name}. Its sheets are {sheets}.", { name: inQuotes(String(wanted)), sheets }),
    );
  if (!filled.includes(chosen))
    throw inputError(
      tr("The sheet {name} has no cells. Those that have are {sheets}.", { name: inQuotes(chosen.name), sheets }),
    );
  if (wanted === undefined && filled.length > 1)
    source.addNote(tr("Of the sheets {sheets}, this is {name}.", { sheets, name: inQuotes(chosen.name) }));

  const rows = chosen.rows.map((row) => row.map((cell) => cellText(cell, dayZero)));
  let merged = 0;
  fillMerged(chosen.xml, rows, (cells) => {
    merged += cells;
    native.checkLimit("cells", merged);
  });
  const hidden = hiddenIn(chosen.xml, rows);
  if (hidden.rows > 0)
    source.addNote(
      tr("Hidden rows are read like the others: the sheet has {number}.", { number: String(hidden.rows) }),
    );
  if (hidden.columns > 0)
    source.addNote(
      tr("Hidden columns are read like the others: the sheet has {number}.", { number: String(hidden.columns) }),
    );
  const batch = 2000;
  for (let start = 0; start < rows.length; start += batch) {
    addRows(source, rows.slice(start, start + batch));
    await checkpoint(start / rows.length);
  }
  return { sheets: names, sheet: chosen.name };
}
