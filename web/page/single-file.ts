import { pageAddress } from "./address";
import { loadAsset } from "./assets";

/** This page as it came, if it is the single file. A page on disk cannot fetch itself. */
const ownSource = document.getElementById("page.wasm") && `<!doctype html>\n${document.documentElement.outerHTML}`;

export const singleFileAddress = (): string =>
  ownSource ? pageAddress().replace(/\?.*/, "") : new URL("pincer.html", location.href).href;

/** A fragment holds only letters, digits, - and _, so it needs no escaping. */
export async function singleFileWith(fragment: string): Promise<string> {
  const source = ownSource ?? new TextDecoder().decode(await loadAsset("pincer.html"));
  return source.replace(/(<meta name="pincer-problem" content=")[^"]*/, (_, opening: string) => opening + fragment);
}
