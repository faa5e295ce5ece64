import { catchUpAfterReload } from "./address";
import { compileModule } from "./compile";
import { showFailureToStart } from "./failure";
import { loadFonts } from "./glyphs";
import { manageGraphics } from "./graphics";
import { talkToHost } from "./host";
import { isKept, recall } from "./keep";
import { listenToKeyboard } from "./keyboard";
import { instantiate } from "./native";
import { listenToPointer } from "./pointer";
import { Services } from "./services";

async function start(): Promise<void> {
  if (typeof WebAssembly !== "object") {
    throw new Error(
      "WebAssembly is missing or switched off in this browser. Use a current Chrome, Edge, Firefox or Safari.",
    );
  }
  // Frames of one site share their storage, and would take one another's edits.
  if (window === parent) catchUpAfterReload();
  const compiling = compileModule();
  const [module, native] = await Promise.all([compiling, compiling.then(instantiate), loadFonts()]);
  // A downloaded page carries its problem inside it.
  const inside = document.querySelector<HTMLMetaElement>("meta[name=pincer-problem]")?.content;
  const kept = isKept();
  const services = new Services(native, module, kept ? "" : location.hash.slice(1) || inside || "");
  const { loop } = services;
  if (kept) {
    const found = await recall().catch(() => undefined);
    if (found) loop.app.openKept(...found);
    else
      services.notify(
        "This address stands for a problem too large for a link, which only the browser that opened it keeps, for a week. Open its file again.",
        true,
      );
  }
  manageGraphics(loop);
  listenToPointer(loop);
  listenToKeyboard(loop);
  if (window !== parent) talkToHost(native, loop);
  addEventListener("hashchange", () => {
    if (location.hash && !isKept()) loop.app.openLink(location.hash);
    loop.wake();
  });
  loop.paint();
}

start().catch(showFailureToStart);
