import { acrossReload } from "./reload";

/** A place in the tab's history: the fragment of its address, and the id of the saved work that it stands for. */
interface Entry {
  fragment: string;
  id: string;
}

/** Safari throws after 100 changes of address in 30 seconds. */
const leastInterval = 500;

/** Meant for the address bar, and not there yet. */
let pending: Entry | undefined;
let latest: Entry | undefined;
let timer = 0;

export const pageAddress = (): string => location.href.split("#")[0] ?? "";

/** With every edit in it, even one that the address bar has not caught up with. */
export const currentEntry = (): Entry =>
  pending ?? { fragment: location.hash.slice(1), id: String(history.state?.work ?? "") };

function write({ fragment, id }: Entry, how: "pushState" | "replaceState"): boolean {
  try {
    history[how]({ work: id }, "", fragment ? `${pageAddress()}#${fragment}` : pageAddress());
    return true;
  } catch {
    // The browser may refuse. The Share dialog still gives the link.
    return false;
  }
}

export function flushAddress(): void {
  if (pending && write(pending, "replaceState")) pending = undefined;
}

function flushSoon(): void {
  if (timer || !pending) return;
  flushAddress();
  timer = window.setTimeout(() => {
    timer = 0;
    flushSoon();
  }, leastInterval);
}

/** An empty fragment leaves the address as it is. */
export function setAddress(fragment: string, id: string, isNewEntry: boolean): void {
  latest = { fragment: fragment || currentEntry().fragment, id };
  if (isNewEntry) flushAddress();
  // An entry without its id would not find its work again, so that never waits.
  const cannotWait = isNewEntry || id !== currentEntry().id;
  pending = cannotWait && write(latest, isNewEntry ? "pushState" : "replaceState") ? undefined : latest;
  flushSoon();
}

/** Calls back when the user goes Back or Forward, or types another fragment. */
export function onArrival(arrive: (entry: Entry) => void): void {
  addEventListener("popstate", () => {
    // These were meant for the entry that has been left.
    latest = pending = undefined;
    arrive(currentEntry());
  });
}

/** A reload goes to the address as it was when asked for, so an edit that has not reached it waits in the tab's storage. */
export function catchUpAfterReload(): void {
  const fragment = acrossReload("pincer-unwritten", () => latest?.fragment ?? "");
  if (fragment) setAddress(fragment, currentEntry().id, false);
}
