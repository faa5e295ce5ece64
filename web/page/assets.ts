import { tr } from "../messages/tr";

/** The query that index.html gives this script. It names the build, so that a cache never mixes the files of two. */
const stamp = (document.currentScript as HTMLScriptElement).src.replace(/^[^?]*/, "");

/** The site keeps its assets beside the page. The single file holds them, gzipped, in data blocks. */
export async function openAsset(name: string): Promise<Response> {
  const block = document.getElementById(name);
  if (block) {
    const packed = await fetch(`data:;base64,${block.textContent}`);
    return new Response(packed.body?.pipeThrough(new DecompressionStream("gzip")));
  }
  const response = await fetch(name + stamp);
  if (!response.ok)
    throw new Error(tr("{name} is missing from the server ({status}).", { name, status: String(response.status) }));
  return response;
}

export const loadAsset = async (name: string): Promise<ArrayBuffer> => (await openAsset(name)).arrayBuffer();

export const scriptAddress = async (name: string): Promise<string> =>
  document.getElementById(name)
    ? URL.createObjectURL(new Blob([await loadAsset(name)], { type: "text/javascript" }))
    : name + stamp;
