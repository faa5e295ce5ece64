import { committed, settled } from "./database";

/** A file or a paste, kept so that it can be read again another way. */
export interface KeptFile {
  name: string;
  contents: Blob | string;
}

interface Listing {
  id: string;
  /** JSON that only src/app/storage/listing.cpp reads. */
  facts: string;
  fileId: string;
  savedAt: number;
}

interface Listener {
  /** The list has changed, or storage has refused a write or accepts them again. */
  changed(): void;
  /** Another tab has changed this work. */
  news(id: string): void;
}

const stores = ["listings", "work", "files"];
/** A tab's storage holds a few million characters, and a byte takes up to four. */
const mostBytesCarried = 250_000;

export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");

function when(time: number): string {
  const isToday = new Date(time).toDateString() === new Date().toDateString();
  return new Date(time).toLocaleString(undefined, isToday ? { timeStyle: "short" } : { dateStyle: "medium" });
}

/** My problems in IndexedDB: the other side of src/app/storage/problem_store.h. A frame never opens it. */
export class ProblemStore {
  private database: IDBDatabase | undefined;
  private readonly known = new Map<string, Listing>();
  /** Work that storage has not taken yet, or has refused. It lasts as long as the page. */
  private readonly unsaved = new Map<string, Uint8Array>();
  private readonly refused = new Set<string>();
  private readonly files = new Map<string, KeptFile>();
  private readonly channel = new BroadcastChannel("pincer-problems");
  private opening: Promise<void> | undefined;
  private hasOpened = false;

  constructor(private readonly listener: Listener) {}

  /** Never rejects: without storage, every write is refused. */
  open(): Promise<void> {
    this.opening ??= this.connect()
      .catch(() => {})
      .finally(() => {
        this.hasOpened = true;
      });
    return this.opening;
  }

  listings(): (Listing & { when: string })[] {
    const latestFirst = [...this.known.values()].sort((a, b) => b.savedAt - a.savedAt);
    return latestFirst.map((listing) => ({ ...listing, when: when(listing.savedAt) }));
  }

  holds(id: string): boolean {
    return this.known.has(id);
  }

  hasRefused(id: string): boolean {
    return this.refused.has(id);
  }

  get hasRefusedAny(): boolean {
    return this.refused.size > 0;
  }

  /** Resolves to whether it was stored. */
  async put(id: string, facts: string, view: Uint8Array, fileId: string, isNews: boolean): Promise<boolean> {
    const listing = { id, facts, fileId, savedAt: Date.now() };
    const bytes = view.slice();
    this.known.set(id, listing);
    this.unsaved.set(id, bytes);
    const isStored = await this.write((transaction) => {
      transaction.objectStore("listings").put(listing);
      transaction.objectStore("work").put(bytes, id);
    });
    if (isStored) this.channel.postMessage(isNews ? id : "");
    // Otherwise it has been erased, or put again, in the meantime.
    if (this.unsaved.get(id) !== bytes) return isStored;
    if (isStored) this.unsaved.delete(id);
    if (isStored === this.refused.has(id)) {
      isStored ? this.refused.delete(id) : this.refused.add(id);
      this.listener.changed();
    }
    if (isStored) await this.storeFile(fileId);
    return isStored;
  }

  async erase(id: string): Promise<void> {
    const fileId = this.known.get(id)?.fileId;
    this.known.delete(id);
    this.unsaved.delete(id);
    this.refused.delete(id);
    await this.write((transaction) => {
      transaction.objectStore("listings").delete(id);
      transaction.objectStore("work").delete(id);
      if (fileId && !this.isNamed(fileId)) transaction.objectStore("files").delete(fileId);
    });
    this.channel.postMessage("");
  }

  async get(id: string): Promise<Uint8Array | undefined> {
    await this.open();
    return this.unsaved.get(id) ?? this.read("work", id);
  }

  /** It is stored once some work names it. */
  holdFile(fileId: string, file: KeptFile): void {
    this.files.set(fileId, file);
  }

  async file(fileId: string): Promise<KeptFile | undefined> {
    return this.files.get(fileId) ?? this.read("files", fileId);
  }

  /** The small writes that are still waiting their turn, which the browser drops with the page. As text for `putAgain`. */
  waitingWrites(): string {
    const waiting = [...this.unsaved].filter(
      ([id, bytes]) => !this.refused.has(id) && bytes.length <= mostBytesCarried,
    );
    return JSON.stringify(waiting.map(([id, bytes]) => ({ ...this.known.get(id), bytes: [...bytes] })));
  }

  putAgain(writes: string): void {
    for (const { id, facts, fileId, bytes } of JSON.parse(writes) as (Listing & { bytes: number[] })[])
      void this.put(id, facts, Uint8Array.from(bytes), fileId, true);
  }

  /** Resolves when the writes asked for so far have ended. */
  async idle(): Promise<void> {
    await this.write(() => {});
  }

  private isNamed(fileId: string): boolean {
    return [...this.known.values()].some((listing) => listing.fileId === fileId);
  }

  /** Apart from the work, which must not be refused for the want of room for its file. */
  private async storeFile(fileId: string): Promise<void> {
    const file = this.files.get(fileId);
    if (!file || !this.isNamed(fileId)) return;
    if (await this.write((transaction) => transaction.objectStore("files").put(file, fileId)))
      this.files.delete(fileId);
  }

  private async connect(): Promise<void> {
    const request = indexedDB.open("pincer-problems", 1);
    request.onupgradeneeded = (): void => {
      for (const name of stores) request.result.createObjectStore(name, name === "listings" ? { keyPath: "id" } : {});
    };
    const database = await settled(request);
    database.onversionchange = (): void => database.close();
    this.database = database;
    this.channel.onmessage = async ({ data }: MessageEvent<string>): Promise<void> => {
      if (data) this.listener.news(data);
      await this.readListings(database);
      this.listener.changed();
    };
    await this.readListings(database);
  }

  private async readListings(database: IDBDatabase): Promise<void> {
    const stored = await settled<Listing[]>(database.transaction("listings").objectStore("listings").getAll());
    for (const id of this.known.keys()) if (!this.unsaved.has(id)) this.known.delete(id);
    for (const listing of stored) if (!this.unsaved.has(listing.id)) this.known.set(listing.id, listing);
  }

  private async read<Value>(store: string, key: string): Promise<Value | undefined> {
    try {
      return this.database && (await settled<Value>(this.database.transaction(store).objectStore(store).get(key)));
    } catch {
      return undefined;
    }
  }

  private async write(fill: (transaction: IDBTransaction) => void): Promise<boolean> {
    // Once the database is open nothing waits, since the page may be on its way out.
    if (!this.hasOpened) await this.open();
    try {
      if (!this.database) return false;
      const transaction = this.database.transaction(stores, "readwrite");
      try {
        fill(transaction);
      } catch (error) {
        transaction.abort();
        throw error;
      }
      await committed(transaction);
      return true;
    } catch {
      return false;
    }
  }
}
