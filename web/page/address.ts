/** Safari throws after 100 changes of address in 30 seconds. */
const leastInterval = 500;

let latest: string | undefined;
let pending: string | undefined;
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
  if (!inAddress) return;
  pending = fragment;
  if (timer) return;
  flushFragment();
  timer = window.setTimeout(() => {
    timer = 0;
    if (pending !== undefined && pending !== fragment) setFragment(pending);
    else flushFragment();
  }, leastInterval);
}

addEventListener("beforeunload", flushFragment);
