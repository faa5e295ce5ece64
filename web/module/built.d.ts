// tools/bundle-module.mjs points these at what Emscripten built.
declare module "built-module" {
  export default function instantiate(options: {
    wasmBinary: Uint8Array;
    locateFile(name: string): string;
  }): Promise<import("./native").NativeModule>;
}

declare module "built-module-wasm" {
  const bytes: Uint8Array;
  export default bytes;
}
