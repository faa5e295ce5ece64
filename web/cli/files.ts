import { createReadStream, existsSync } from "node:fs";
import { stat } from "node:fs/promises";
import { basename } from "node:path";
import Papa from "papaparse";
import { tr } from "../messages/tr";
import { checkFileSize, type OpenOptions, open, type Problem } from "../module/pincer";
import { inputError, inQuotes, isInputError } from "../reading/native";
import type { Values } from "./arguments";

function causeOf({ code, message }: NodeJS.ErrnoException): string {
  if (code === "ENOENT" || code === "ENOTDIR") return tr("There is no such file. Check its name and its folder.");
  if (code === "EISDIR") return tr("This is a folder. Name a file in it.");
  if (code === "EACCES") return tr("You may not read this file. Change its permissions, or use a copy.");
  return message;
}

/** Does the work, with the file's name in front of any refusal. */
export async function naming<T>(path: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!isInputError(error) && !(error as NodeJS.ErrnoException).syscall) throw error;
    const cause = causeOf(error as NodeJS.ErrnoException);
    throw inputError(
      path === "-" ? tr("Standard input: {cause}", { cause }) : tr("{file}: {cause}", { file: inQuotes(path), cause }),
    );
  }
}

export async function readBytes(path: string): Promise<Uint8Array> {
  if (path !== "-") checkFileSize((await stat(path)).size);
  const chunks: Buffer[] = [];
  let size = 0;
  // A pipe's size is known only by reading it.
  for await (const chunk of path === "-" ? process.stdin : createReadStream(path, { highWaterMark: 1 << 22 })) {
    size += chunk.length;
    checkFileSize(size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Whether an argument is a link, rather than a file's name. */
export const isLink = (argument: string): boolean =>
  /:\/\/|(^|#)table=|(^|#|%23)p\d+-[A-H][^.]*\.?$/.test(argument) && !existsSync(argument);

/** Splits a list at its commas. A value that holds a comma must be in double quotes. */
export const valuesOf = (list: string): string[] =>
  Papa.parse<string[]>(list.normalize(), { delimiter: "," }).data[0] ?? [""];

/** Splits each COLUMN=… at its first equals sign. */
const byColumn = (choices: string[] = [], form: string): [string, string][] =>
  choices.map((choice) => {
    const [, column, rest] = /^([^=]+)=(.+)$/.exec(choice) ?? [];
    if (!column || !rest)
      throw inputError(tr("{argument} is not of the form {form}.", { argument: inQuotes(choice), form }));
    return [column, rest];
  });

async function readHierarchies(choices?: string[]): Promise<OpenOptions["hierarchy"]> {
  const files: [string, Uint8Array][] = [];
  for (const [column, path] of byColumn(choices, "--hierarchy COLUMN=FILE"))
    files.push([column, await naming(path, () => readBytes(path))]);
  return Object.fromEntries(files);
}

export async function openArgument(file: string, values: Values): Promise<Problem> {
  const { label, positive, negative, ignore, names, categories, ordered, sets, unknown, sheet, encoding } = values;
  const options: OpenOptions = {
    ...{ label, positive, negative, ignore, names, categories, ordered, sets, unknown, sheet, encoding },
    header: values["no-header"] ? false : values.header,
    skipUntagged: values["skip-untagged"],
    allClasses: values["all-classes"],
    decimal: values.decimal as OpenOptions["decimal"],
    dates: values.dates as OpenOptions["dates"],
    order: Object.fromEntries(
      byColumn(values.order, "--order COLUMN=LOWEST,...,HIGHEST").map(([column, list]) => [column, valuesOf(list)]),
    ),
    hierarchy: await readHierarchies(values.hierarchy),
  };
  if (isLink(file)) return open(file, options);
  return naming(file, async () =>
    open(await readBytes(file), { ...options, name: file === "-" ? "" : basename(file) }),
  );
}
