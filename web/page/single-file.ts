import { pageAddress } from "./address";
import { openAsset } from "./assets";

const unpacked = document.getElementById("unpacked");
unpacked?.remove();
/** This page as it came, if it is the single file. A page on disk cannot fetch itself. */
const ownSource = unpacked && `<!doctype html>\n${document.documentElement.outerHTML}`;

export const singleFileAddress = (): string =>
  ownSource ? pageAddress().replace(/\?.*/, "") : new URL("pincer.html", location.href).href;

/** A fragment holds only letters, digits, - and _, so it needs no escaping. */
export async function singleFileWith(fragment: string): Promise<string> {
  const source = ownSource ?? (await (await openAsset("pincer.html")).text());
  return source.replace(/(<meta name="pincer-problem" content=")[^"]*/, (_, opening: string) => opening + fragment);
}
