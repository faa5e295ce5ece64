import { XzReadableStream } from "xz-decompress";
import { openAsset } from "./assets";

/** It comes as xz, a fifth smaller than the gzip that a host would apply, and is unpacked while it arrives. */
export async function compileModule(): Promise<WebAssembly.Module> {
  const { body } = await openAsset("page.wasm.xz");
  try {
    return await WebAssembly.compile(await new Response(body && new XzReadableStream(body)).arrayBuffer());
  } catch (cause) {
    if (cause instanceof WebAssembly.CompileError) throw cause;
    throw new Error("The download was cut short or damaged. Load the page again.", { cause });
  }
}
