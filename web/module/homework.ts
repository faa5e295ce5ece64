import type { MainModule } from "built-module";
import { pageWith, scormPackage } from "../homework/package";
import { bytesOf, tableText, textsIn } from "../homework/texts";
import { tr } from "../messages/tr";
import { inputError, isInputError } from "../reading/native";
import type { Assignment, AssignOptions, Contents, Gradebook, GradeOptions, HandIns } from "./pincer";

const isContents = (value: unknown): value is Contents =>
  typeof value === "string" || value instanceof Uint8Array || value instanceof ArrayBuffer || value instanceof Blob;

async function textOf(native: MainModule, contents: Contents | object): Promise<string> {
  if (!isContents(contents)) return JSON.stringify(contents) ?? "";
  if (typeof contents === "string") return contents;
  native.checkLimit("handInBytes", contents instanceof Blob ? contents.size : contents.byteLength);
  return new TextDecoder().decode(await bytesOf(contents));
}

async function rosterText(native: MainModule, roster: Contents | undefined): Promise<string | undefined> {
  if (roster === undefined) return undefined;
  if (!isContents(roster)) throw inputError(tr("Give the roster as a table's text or bytes."));
  try {
    return await tableText(native, { name: "", contents: roster });
  } catch (error) {
    if (!isInputError(error)) throw error;
    throw inputError(tr("The roster was not read. {reason}", { reason: error.message }));
  }
}

export async function assignWith(
  native: MainModule,
  worksheet: Contents | object,
  { roster, base, page }: AssignOptions = {},
): Promise<Assignment> {
  const request = { worksheet: await textOf(native, worksheet), roster: await rosterText(native, roster), base };
  const { scormParts, ...assignment } = JSON.parse(native.assign(JSON.stringify(request)));
  if (page === undefined) return assignment;
  const html = await textOf(native, page);
  const offline = pageWith(html, assignment.link.split("#")[1]);
  if (offline === html) throw inputError(tr("The page is not Pincer's. Give the contents of dist/pincer.html."));
  return { ...assignment, offline, ...(!assignment.scormRefusal && { scorm: scormPackage(html, scormParts) }) };
}

export async function gradeWith(
  native: MainModule,
  worksheet: Contents | object,
  handIns: HandIns,
  { roster }: GradeOptions = {},
): Promise<Gradebook> {
  const files = (Array.isArray(handIns) ? handIns : [handIns]).map((file) =>
    isContents(file) ? { name: "", contents: file } : file,
  );
  if (!files.every((file) => typeof file?.name === "string" && isContents(file.contents))) {
    throw inputError(tr("Give each hand-in as text or bytes, or as a name and contents."));
  }
  const request = {
    worksheet: await textOf(native, worksheet),
    roster: await rosterText(native, roster),
    handIns: await textsIn(native, files),
  };
  return JSON.parse(native.grade(JSON.stringify(request)));
}
