import type { Loop } from "./loop";
import { idOf, isField, overlay } from "./overlay";

const closest = (event: Event, selector: string): Element | null | undefined =>
  event.target instanceof Element ? event.target.closest(selector) : undefined;

let lastClick: { event: MouseEvent; target: Element | null | undefined } | undefined;

const followsClick = (event: MouseEvent): boolean =>
  lastClick !== undefined &&
  event.timeStamp - lastClick.event.timeStamp < 300 &&
  Math.hypot(event.clientX - lastClick.event.clientX, event.clientY - lastClick.event.clientY) < 10;

/**
 * Whether it is the second half of a double click, which the user means as one. By then the first has often put
 * something else under the pointer, such as Try again in place of Check.
 */
function isEcho(event: PointerEvent, target: Element | null | undefined): boolean {
  const last = lastClick;
  // Not every browser counts taps.
  const isSecondTap = event.pointerType === "touch" && followsClick(event);
  lastClick = { event, target };
  return (event.detail > 1 || isSecondTap) && !(target === last?.target && target?.matches("[data-repeats]"));
}

function listenToDrags(loop: Loop): void {
  const { app } = loop;
  // The click that ends a drag is no click.
  let wasDrag = false;
  const move = (event: MouseEvent): void => app.movePointer(event.clientX, event.clientY);
  const leave = (): void => {
    app.losePointer();
    loop.wake();
  };
  addEventListener("pointermove", (event) => {
    if (!event.isPrimary) return;
    move(event);
    loop.wake();
  });
  overlay.addEventListener("pointerdown", (event) => {
    wasDrag = false;
    if (!event.isPrimary) loop.dispatch("cancel");
    if (!event.isPrimary || event.button !== 0 || isField(event.target)) return;
    // A double click that closes a dialog must not grab what lay under it.
    if (followsClick(event) && lastClick?.target?.isConnected === false) return;
    move(event);
    loop.dispatch("press", idOf(closest(event, "[data-drag]")));
  });
  addEventListener("pointerup", (event) => {
    if (!event.isPrimary) return;
    move(event);
    wasDrag = loop.dispatch("release");
    if (event.pointerType === "touch") leave();
  });
  addEventListener("pointercancel", () => {
    leave();
    loop.dispatch("cancel");
  });
  document.documentElement.addEventListener("mouseleave", (event) => event.buttons || leave());
  overlay.addEventListener("click", (event) => {
    const byPointer = event.detail > 0;
    if (byPointer && wasDrag) return;
    if (byPointer) move(event);
    const target = closest(event, "button, [data-zoom], [data-surface], [data-backdrop], [role=cell]");
    if (!isEcho(event, target)) loop.dispatch("click", idOf(target));
    if (event.pointerType === "touch") leave();
  });
}

function listenToZooms(loop: Loop): void {
  const zoom = (event: Event, stage: Element, x: number, y: number, factor: number): void => {
    if (event.cancelable) event.preventDefault();
    loop.app.movePointer(x, y);
    loop.dispatch("zoom", idOf(stage), "", factor);
  };
  overlay.addEventListener(
    "wheel",
    (event) => {
      // A pinch on a touchpad arrives as a wheel with Ctrl.
      const stage = closest(event, event.ctrlKey ? "[data-zoom]" : "[data-zoom=wheel]");
      const change = Math.max(-0.3, Math.min(0.3, -event.deltaY * (event.ctrlKey ? 0.01 : 0.003)));
      if (stage) zoom(event, stage, event.clientX, event.clientY, Math.exp(change));
    },
    { passive: false },
  );
  let lastSpan = 0;
  const pinch = (event: TouchEvent): void => {
    const [a, b] = event.touches;
    const stage = closest(event, "[data-zoom]");
    const span = a && b ? Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) : 0;
    if (a && b && stage) {
      const factor = event.type === "touchmove" && lastSpan ? span / lastSpan : 1;
      zoom(event, stage, (a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2, factor);
    }
    lastSpan = span;
  };
  overlay.addEventListener("touchstart", pinch, { passive: false });
  overlay.addEventListener("touchmove", pinch, { passive: false });
}

export function listenToPointer(loop: Loop): void {
  listenToDrags(loop);
  listenToZooms(loop);
  overlay.addEventListener(
    "scroll",
    ({ target }) => {
      if (!(target instanceof HTMLElement && "scroll" in target.dataset)) return;
      loop.app.setScroll(idOf(target), target.scrollLeft, target.scrollTop);
      loop.wake();
    },
    { capture: true },
  );
}
