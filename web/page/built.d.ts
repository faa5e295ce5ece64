// tools/bundle-page.mjs points this at what Emscripten built.
declare module "built-page" {
  export default function instantiate(options: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
    ): void;
  }): Promise<import("./native").Native>;
}
