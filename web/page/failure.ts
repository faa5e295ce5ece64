import { currentFragment, flushFragment, pageAddress } from "./address";

function showFailure(title: string, text: string, ...more: Node[]): void {
  const make = (tag: string, textContent: string): HTMLElement =>
    Object.assign(document.createElement(tag), { textContent });
  document.getElementById("overlay")?.replaceChildren();
  document.getElementById("failure")?.replaceChildren(make("h1", title), make("p", text), ...more);
}

export function showFailureToStart(error: unknown): void {
  showFailure("Pincer could not start", error instanceof Error ? error.message : String(error));
}

/** The module has stopped, but the address already holds the user's work. */
export function showCrash(): void {
  flushFragment();
  const link = Object.assign(document.createElement("a"), {
    href: `${pageAddress()}#${currentFragment()}`,
    textContent: "Open them again",
  });
  link.addEventListener("click", () => setTimeout(() => location.reload()));
  showFailure("Pincer has stopped", "It may have run out of memory. Your examples are safe.", link);
}
