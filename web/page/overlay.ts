interface Description {
  id: number;
  tag: string;
  text: string;
  style: string;
  attributes: Record<string, string>;
}

/** From src/ui/kit/overlay.cpp. */
interface Changes {
  /** Each element with its parent, in document order; missing if that is as it was. */
  order?: [number, number][];
  changed: Description[];
  scrolls: [number, number, number][];
  focus: number;
  announcement: string;
}

export type Field = HTMLInputElement | HTMLTextAreaElement;
export const isField = (target: unknown): target is Field =>
  target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;

export const overlay = document.getElementById("overlay") as HTMLElement;
const elements = new Map<number, HTMLElement>();
const descriptions = new WeakMap<EventTarget, Description>();
/** For each open dialog or menu, what had the focus before it. */
const openers = new WeakMap<Element, Element | null>();

export const idOf = (target: EventTarget | null | undefined): number => (target && descriptions.get(target)?.id) || 0;
/** The text that the page last gave a field. */
export const givenText = (field: Field): string => descriptions.get(field)?.text ?? "";

function describe(next: Description): void {
  const element = elements.get(next.id) ?? document.createElement(next.tag);
  const last = descriptions.get(element);
  elements.set(next.id, element);
  descriptions.set(element, next);
  if (next.style !== last?.style) element.style.cssText = next.style;
  for (const name in last?.attributes) if (!(name in next.attributes)) element.removeAttribute(name);
  for (const [name, value] of Object.entries(next.attributes)) {
    if (value !== last?.attributes[name]) element.setAttribute(name, value);
  }
  if (next.text === (last?.text ?? "")) return;
  if (!isField(element)) element.textContent = next.text;
  else if (element.value !== next.text) element.value = next.text;
}

const focus = (element: Element | null | undefined): void =>
  (element as HTMLElement | null)?.focus({ preventScroll: true });
const topLayer = (): Element | undefined => [...overlay.querySelectorAll("[data-layer=modal]")].at(-1);

function arrange(order: [number, number][]): void {
  const kept = new Set(order.map(([id]) => id));
  for (const [id, element] of elements) {
    if (kept.has(id)) continue;
    elements.delete(id);
    element.remove();
  }
  const lastPlaced = new Map<Element, Element>();
  for (const [id, parentId] of order) {
    const element = elements.get(id) as HTMLElement;
    const parent = elements.get(parentId) ?? overlay;
    const previous = lastPlaced.get(parent);
    const place = previous ? previous.nextElementSibling : parent.firstElementChild;
    if (place !== element) parent.insertBefore(element, place);
    lastPlaced.set(parent, element);
  }
}

/** Rearranges the elements, and keeps the focus somewhere that makes sense. */
function rearrange(order: [number, number][]): void {
  const active = document.activeElement;
  const ancestors: Element[] = [];
  for (let at = active; at && at !== overlay; at = at.parentElement) ancestors.push(at);
  const wasOnTop = topLayer();
  arrange(order);
  const onTop = topLayer();
  for (const layer of overlay.querySelectorAll<HTMLElement>("[data-layer=modal]")) layer.inert = layer !== onTop;

  const before = wasOnTop && !wasOnTop.isConnected ? openers.get(wasOnTop) : active;
  if (onTop && !openers.has(onTop)) {
    openers.set(onTop, before ?? null);
    const first = (selector: string): Element | null => onTop.querySelector(selector);
    // On a phone, a menu's search field would raise the keyboard over its list.
    const input = matchMedia("(pointer: coarse)").matches ? null : first("input");
    if (wasOnTop) focus(first("[aria-modal]") ?? input ?? first("button"));
  } else if (before?.isConnected) {
    if (before !== document.activeElement && document.hasFocus()) focus(before);
  } else {
    const survivor = ancestors.find((ancestor) => ancestor.isConnected) ?? onTop;
    focus(survivor?.querySelector("button:not([tabindex='-1'])") ?? onTop?.querySelector("main button"));
  }
}

/** Scrolls the field that has the focus back into sight, after a list has grown above it or a keyboard has opened. */
function revealField(field: Field): void {
  const scroller = field.parentElement?.closest("[data-scroll]");
  if (!scroller) return;
  const margin = 8;
  const sight = scroller.getBoundingClientRect();
  const { top, bottom } = field.getBoundingClientRect();
  const downToTop = top - margin - sight.top;
  // Large text scales the page, but not the distances that it scrolls by.
  const scale = sight.height / scroller.clientHeight;
  scroller.scrollTop += Math.min(downToTop, Math.max(bottom + margin - sight.bottom, 0)) / scale;
}

export function applyChanges(json: string): void {
  if (!json) return;
  const changes: Changes = JSON.parse(json);
  changes.changed.forEach(describe);
  if (changes.order) rearrange(changes.order);
  if (changes.announcement) (document.getElementById("announcer") as HTMLElement).textContent = changes.announcement;
  // Scrolling and focusing lay the page out, so they come after every change to it.
  for (const [id, left, top] of changes.scrolls) elements.get(id)?.scrollTo(left, top);
  const wanted = elements.get(changes.focus);
  // A plain box passes the focus on to its first control.
  focus(wanted?.matches("div:not([tabindex])") ? wanted.querySelector("[tabindex='0']") : wanted);
  if (isField(wanted)) wanted.select();
  const { activeElement: active } = document;
  const hasMoved = ({ id }: Description): boolean => elements.get(id)?.contains(active) ?? false;
  if (isField(active) && (wanted || changes.changed.some(hasMoved))) revealField(active);
}
