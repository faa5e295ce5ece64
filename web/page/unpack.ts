import { openAsset } from "./assets";
import { showFailureToStart } from "./failure";

// The single file's one script. It runs the page's own, which the Content-Security-Policy allows by its hash.
openAsset("page.js")
  .then((packed) => packed.text())
  .then((text) => document.body.append(Object.assign(document.createElement("script"), { text, id: "unpacked" })))
  .catch(showFailureToStart);
