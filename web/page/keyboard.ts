import type { Loop } from "./loop";
import { type Field, givenText, idOf, isField, overlay } from "./overlay";

/** As `Ui::key` takes it. A plain letter is the same with Shift or Caps Lock. */
function keyName(event: KeyboardEvent): string {
  const control = event.ctrlKey || event.metaKey;
  const isCharacter = event.key.length === 1;
  const shift = event.shiftKey && (control || !isCharacter);
  const key = isCharacter ? event.key.toLowerCase() : event.key;
  return `${control ? "Ctrl+" : ""}${event.altKey ? "Alt+" : ""}${shift ? "Shift+" : ""}${key}`;
}

/** Arrow keys move among radios, tabs and menu items, as they do among the browser's own. */
function moveAmongChoices(target: Element, key: string): boolean {
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[key];
  const group = target.closest("[role=radiogroup], [role=tablist], [data-menu]");
  if (!step || !group || (isField(target) && key !== "ArrowDown")) return false;
  const choices = [...group.querySelectorAll("button")];
  const next = choices.at((choices.indexOf(target as HTMLButtonElement) + step) % choices.length);
  next?.focus();
  if (!group.matches("[data-menu]")) next?.click();
  return true;
}

export function listenToKeyboard(loop: Loop): void {
  const handOver = (kind: "commit" | "submit", field: Field): void => {
    // Text that was refused stays, to be put right.
    if (loop.dispatch(kind, idOf(field), field.value) && field.value !== givenText(field))
      field.value = givenText(field);
  };
  addEventListener("keydown", (event) => {
    const { target } = event;
    if (event.isComposing || !event.key || !(target instanceof Element)) return;
    const key = keyName(event);
    if (moveAmongChoices(target, key)) return event.preventDefault();
    if (isField(target)) {
      if (key === (target instanceof HTMLInputElement ? "Enter" : "Ctrl+Enter")) {
        event.preventDefault();
        return handOver("submit", target);
      }
      if (key !== "Escape") return;
      target.value = givenText(target);
    }
    if (key.startsWith("Arrow") && target.matches("[data-scroll=both]")) return;
    if (loop.dispatch("key", 0, key)) event.preventDefault();
  });
  overlay.addEventListener(
    "input",
    ({ target }) => isField(target) && loop.dispatch("edit", idOf(target), target.value),
  );
  overlay.addEventListener("focusin", () => loop.wake());
  overlay.addEventListener("focusout", ({ target }) => {
    if (isField(target) && target.value !== givenText(target) && document.hasFocus()) handOver("commit", target);
    loop.wake();
  });
}
