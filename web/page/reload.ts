/** Keeps the text as it is when the page is left, and gives what was kept if this visit is a reload. Empty for none. */
export function acrossReload(key: string, textOnLeaving: () => string): string {
  try {
    const kept = sessionStorage.getItem(key) ?? "";
    sessionStorage.removeItem(key);
    addEventListener("pagehide", () => sessionStorage.setItem(key, textOnLeaving()));
    const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    return arrival?.type === "reload" ? kept : "";
  } catch {
    // Storage may be switched off.
    return "";
  }
}
