import { setFragment } from "./address";

/** Names the build, since only the one that stored a problem can read it. */
declare const BUILD: string;

const prefix = "#kept=";
const week = 7 * 24 * 3600 * 1000;

/** Never in a frame, whose parent can ask for the open problem. */
export const isKept = (): boolean => window === parent && location.hash.startsWith(prefix);

/** When this tab first stored a problem. */
let started = (isKept() && Number(location.hash.slice(prefix.length))) || Date.now();
let hasStored = false;
let database: Promise<IDBDatabase> | undefined;

const settled = <Result>(request: IDBRequest<Result>): Promise<Result> =>
  new Promise((resolve, reject) => {
    request.onsuccess = (): void => resolve(request.result);
    request.onerror = (): void => reject(request.error);
  });

async function store(mode: IDBTransactionMode): Promise<IDBObjectStore> {
  if (!database) {
    const opening = indexedDB.open("pincer");
    opening.onupgradeneeded = (): unknown => opening.result.createObjectStore("kept");
    database = settled(opening);
  }
  return (await database).transaction("kept", mode).objectStore("kept");
}

/** Stores a problem that is too large for the address bar, in this browser alone. */
export async function keep(snapshot: Uint8Array<ArrayBuffer>, view: Uint8Array<ArrayBuffer>): Promise<void> {
  const parts = Object.entries({ snapshot: new Blob([snapshot]), view: new Blob([view]) });
  const kept = await store("readwrite");
  if (!hasStored) {
    // A duplicated tab must not write over the original's problem.
    started = Date.now();
    kept.delete(IDBKeyRange.upperBound([started - week]));
    hasStored = true;
  }
  await Promise.all(parts.map(([part, blob]) => blob.size && settled(kept.put(blob, [started, BUILD, part]))));
  setFragment(`${prefix.slice(1)}${started}`);
}

/** The snapshot and view that the address points at. Rejects if they are not here. */
export async function recall(): Promise<[Uint8Array, Uint8Array]> {
  const kept = await store("readonly");
  const read = async (part: string): Promise<Uint8Array> =>
    new Uint8Array(await (await settled<Blob>(kept.get([started, BUILD, part]))).arrayBuffer());
  return Promise.all([read("snapshot"), read("view")]);
}
