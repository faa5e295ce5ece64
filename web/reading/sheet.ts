// What the library that reads a workbook's cells passes over: their extent, merging and hiding.

/** The attributes of every tag with one of these names, without their prefixes. */
export function* tagsOf(xml: string, names: string): Generator<Record<string, string | undefined>> {
  for (const [tag] of xml.matchAll(new RegExp(String.raw`<(?:\w+:)?(?:${names})\s(?:"[^"<]*"|[^"<>])*>`, "g"))) {
    const pairs = [...tag.matchAll(/\s(?:\w+:)?(\w+)=(["'])(.*?)\2/g)];
    yield Object.fromEntries(pairs.map(([, name, , value]) => [name, value]));
  }
}

export const isOn = (flag: string | undefined): boolean => flag === "1" || flag === "true";

const columnNumber = (letters: string): number =>
  [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);

/** The library fills in every cell up to the farthest, so two far apart cost as much as a full sheet. */
export function extentOf(sheet: string): { cells: number; rows: number } {
  let [width, height, lastMentioned] = [1, 0, 0];
  for (const [tag, letters = "", row] of sheet.matchAll(
    /<(?:\w+:)?(?:c|row)\s(?:[^<>]*?\s)?r=["']([A-Z]*)(\d+)[^<>]*>/g,
  )) {
    lastMentioned = Math.max(lastMentioned, Number(row));
    if (tag.endsWith("/>")) continue;
    [width, height] = [Math.max(width, columnNumber(letters)), Math.max(height, Number(row))];
  }
  // A row that is only mentioned still costs an empty array, about ten cells' worth.
  return { cells: Math.max(width * height, lastMentioned * 10), rows: height };
}

/** How many rows and columns are hidden, among those that hold something. */
export function hiddenIn(xml: string, rows: string[][]): { rows: number; columns: number } {
  if (!/\shidden=["'](1|true)/.test(xml)) return { rows: 0, columns: 0 };
  const hidden = (name: string) => [...tagsOf(xml, name)].filter((tag) => isOn(tag.hidden));
  const spans = hidden("col");
  const isHidden = (_: string, at: number) => spans.some(({ min, max }) => Number(min) <= at + 1 && at < Number(max));
  return {
    rows: hidden("row").filter(({ r }) => rows[Number(r) - 1]?.some(Boolean)).length,
    columns: (rows[0] ?? []).filter(isHidden).length,
  };
}

/**
 * Gives every cell of a merged range the value that it shows. A title, a footnote or a heading over several columns
 * stays in its first column, or it would pass for a row of the table.
 */
export function fillMerged(xml: string, rows: string[][], spend: (cells: number) => void): void {
  const filled = rows.map((row) => row.filter(Boolean).length);
  const firstFull = filled.indexOf(filled.reduce((most, count) => Math.max(most, count), 0));
  for (const { ref = "" } of tagsOf(xml, "mergeCell")) {
    const [, left = "A", top, right = "A", bottom] = /^([A-Z]+)(\d+):([A-Z]+)(\d+)$/.exec(ref) ?? [];
    const [first, start] = [Number(top) - 1, columnNumber(left) - 1];
    const value = rows[first]?.[start];
    if (!value || (filled[first] ?? 0) < 2) continue;
    const end = first > firstFull ? columnNumber(right) : start + 1;
    for (const row of rows.slice(first, Number(bottom))) {
      spend(Math.max(1, Math.min(end, row.length) - start));
      row.fill(value, start, end);
    }
  }
}
