import type { Loop } from "./loop";
import type { Native } from "./native";

/** Carries messages between the page that frames this one and src/app/embed/host_channel.h. */
export function talkToHost(native: Native, loop: Loop): void {
  loop.afterFrame = (): void => {
    // The host's origin is not known to a sandboxed frame, and may itself be opaque.
    for (const message of JSON.parse(native.takeHostMessages(loop.app))) parent.postMessage(message, "*");
  };
  addEventListener("message", ({ source, data }) => {
    if (source !== parent || data?.pincer === undefined) return;
    let json = "";
    try {
      json = JSON.stringify(data);
    } catch {
      // It holds a cycle or a BigInt, and is refused like any other text that is not JSON.
    }
    native.receiveFromHost(loop.app, json);
    loop.dispatch("none");
  });
}
