import { canRasterise } from "./glyphs";
import type { Loop } from "./loop";

/** A context lost again this soon is being fought over by other frames, so it waits for the user. */
const fightMilliseconds = 5000;

/**
 * Keeps a WebGL context while the page can be seen, since browsers allow only so many, and the canvas at the size
 * of its box. Without a context the overlay is the visible page.
 */
export function manageGraphics(loop: Loop): void {
  const { app } = loop;
  let canvas = document.querySelector("canvas") as HTMLCanvasElement;
  let isAttached = false;
  let isVisible = window === parent;
  let lastLoss = -fightMilliseconds;

  const detach = (): void => {
    if (!isAttached) return;
    isAttached = false;
    app.detachGraphics();
    // A canvas never gets a second context.
    const used = canvas;
    canvas = document.createElement("canvas");
    used.replaceWith(canvas);
    used.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();
    loop.wake();
  };
  const onLoss = (event: Event): void => {
    if (event.target !== canvas) return;
    detach();
    if (event.timeStamp - lastLoss > fightMilliseconds) setTimeout(attach, 200);
    lastLoss = event.timeStamp;
  };
  const attach = (): void => {
    if (isAttached || !isVisible || !canRasterise()) return;
    isAttached = app.attachGraphics();
    canvas.addEventListener("webglcontextlost", onLoss);
    loop.wake();
  };

  const preferences = ["(prefers-color-scheme: dark)", "(prefers-reduced-motion: reduce)", "(pointer: coarse)"].map(
    (query) => matchMedia(query),
  );
  loop.beforePaint = (): void => {
    const ratio = devicePixelRatio;
    const width = Math.max(Math.round(innerWidth * ratio), 1);
    const height = Math.max(Math.round(innerHeight * ratio), 1);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    canvas.style.cssText = `width:${width / ratio}px;height:${height / ratio}px`;
    const [dark = false, stillness = false, touch = false] = preferences.map((preference) => preference.matches);
    // Dear ImGui multiplies these back and rounds down.
    app.setScreen((width + 0.01) / ratio, (height + 0.01) / ratio, ratio, dark, stillness, touch);
  };
  const followDensity = (): void => {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followDensity, { once: true });
    loop.wake();
  };

  for (const preference of preferences) preference.addEventListener("change", () => loop.wake());
  addEventListener("resize", () => loop.wake());
  followDensity();
  new IntersectionObserver((entries) => {
    isVisible = entries.at(-1)?.isIntersecting ?? true;
    isVisible ? attach() : detach();
  }).observe(document.documentElement);
  for (const type of ["pointerenter", "focusin"]) document.documentElement.addEventListener(type, attach);
  attach();
}
