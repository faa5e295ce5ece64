import { detect } from "chardet";
import { inputError, inQuotes } from "./native";

/** Detection is slow, and learns nothing from ASCII: it gets the stretch where other bytes begin. */
function sampleOf(bytes: Uint8Array): Uint8Array {
  let at = 0;
  while (at < bytes.length && (bytes[at] as number) < 0x80) at++;
  const start = at < bytes.length ? Math.max(0, at - 256) : 0;
  return bytes.subarray(start, start + 16_384);
}

export function decode(bytes: Uint8Array, chosen?: string): { text: string; encoding: string } {
  const encoding = chosen ?? detect(sampleOf(bytes)) ?? "UTF-8";
  try {
    return { text: new TextDecoder(encoding, { fatal: true }).decode(bytes), encoding };
  } catch {
    throw inputError(
      `The file cannot be read as ${inQuotes(encoding)} text. Save it as CSV in UTF-8, or as an .xlsx workbook.`,
    );
  }
}
