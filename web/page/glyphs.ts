import { loadAsset } from "./assets";

export interface Glyph {
  left: number;
  top: number;
  width: number;
  height: number;
  rgba: Uint8Array;
}

const family = "Pincer Inter";

export async function loadFonts(): Promise<void> {
  const load = async (name: string, weight: string): Promise<void> => {
    document.fonts.add(await new FontFace(family, await loadAsset(name), { weight }).load());
  };
  await Promise.all([load("regular.woff2", "400"), load("semibold.woff2", "600")]);
}

const context = new OffscreenCanvas(512, 512).getContext("2d", {
  willReadFrequently: true,
}) as OffscreenCanvasRenderingContext2D;
context.fillStyle = "white";
context.textRendering = "geometricPrecision";
let currentFont = "";

function measure(character: number, bold: boolean, pixels: number): TextMetrics {
  const font = `${bold ? 600 : 400} ${pixels}px "${family}", system-ui, sans-serif`;
  if (font !== currentFont) context.font = font;
  currentFont = font;
  return context.measureText(String.fromCodePoint(character));
}

export const advance = (character: number, bold: boolean): number => measure(character, bold, 200).width / 200;

export function rasterise(character: number, bold: boolean, pixels: number, shift: number): Glyph {
  const box = measure(character, bold, pixels);
  const left = Math.floor(-box.actualBoundingBoxLeft) - 1;
  const top = Math.floor(-box.actualBoundingBoxAscent) - 1;
  const width = Math.max(Math.ceil(box.actualBoundingBoxRight) + 2 - left, 1);
  const height = Math.max(Math.ceil(box.actualBoundingBoxDescent) + 1 - top, 1);
  context.clearRect(0, 0, width, height);
  context.fillText(String.fromCodePoint(character), shift - left, -top);
  return { left, top, width, height, rgba: new Uint8Array(context.getImageData(0, 0, width, height).data.buffer) };
}
