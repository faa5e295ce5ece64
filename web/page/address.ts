/** Safari throws after 100 changes of address in 30 seconds. */
const leastInterval = 500;

let latest: string | undefined;
let pending: string | undefined;
/** The last that was meant for the address bar, whether or not it has got there. */
let addressed: string | undefined;
let timer = 0;

export const pageAddress = (): string => location.href.split("#")[0] ?? "";

/** With every edit in it, even one that the address bar has not caught up with. */
export const currentFragment = (): string => latest ?? location.hash.slice(1);

export function flushFragment(): void {
  if (pending === undefined) return;
  try {
    history.replaceState(null, "", `${pageAddress()}#${pending}`);
    pending = undefined;
  } catch {
    // A sandboxed frame may refuse. The Share dialog still gives the link.
  }
}

export function setFragment(fragment: string, inAddress = true): void {
  latest = fragment;
  addressed = pending = inAddress ? fragment : undefined;
  if (timer || !inAddress) return;
  flushFragment();
  timer = window.setTimeout(() => {
    timer = 0;
    if (pending !== undefined && pending !== fragment) setFragment(pending);
    else flushFragment();
  }, leastInterval);
}

const unwritten = "pincer-unwritten";

/** A reload goes to the address as it was when asked for, so an edit that has not reached it waits in the tab's storage. */
export function catchUpAfterReload(): void {
  try {
    const fragment = sessionStorage.getItem(unwritten);
    sessionStorage.removeItem(unwritten);
    const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    if (fragment !== null && arrival?.type === "reload") setFragment(fragment);
    addEventListener("pagehide", () => addressed !== undefined && sessionStorage.setItem(unwritten, addressed));
  } catch {
    // Storage throws in a sandboxed frame.
  }
}
