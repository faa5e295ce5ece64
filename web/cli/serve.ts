import { once } from "node:events";
import { createReadStream, existsSync } from "node:fs";
import { stat } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { tr } from "../messages/tr";
import { inputError, inQuotes } from "../reading/native";

export const usualPort = 8137;

const types: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".json": "application/json",
  ".css": "text/css",
  ".woff2": "font/woff2",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".txt": "text/plain; charset=utf-8",
};

async function respond(folder: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const [address = "/", query] = request.url?.split("?") ?? [];
  const path = address.replace(/\/$/, "/index.html");
  // The site's own names are plain, and a plain name cannot lead out of the folder.
  const file = /^(\/\w[\w.-]*)+$/.test(path) ? join(folder, path) : "";
  const facts = await stat(file).catch(() => undefined);
  if (!facts?.isFile())
    return void response.writeHead(404, { "Content-Type": "text/plain" }).end(`${tr("Not found")}\n`);
  // As on a static host, a file is compressed, and is sent again only if it has changed.
  const version = `W/"${facts.size}-${facts.mtimeMs}"`;
  const headers = {
    "Content-Type": types[extname(path)] ?? "application/octet-stream",
    // Only the site's assets are asked for by their build, and another build has other addresses.
    "Cache-Control": /^v=[\da-f]{12}$/.test(query ?? "") ? "max-age=31536000, immutable" : "no-cache",
    ETag: version,
  };
  if (request.headers["if-none-match"] === version) return void response.writeHead(304, headers).end();
  if (!request.headers["accept-encoding"]?.includes("gzip"))
    return pipeline(createReadStream(file), response.writeHead(200, headers));
  await pipeline(
    createReadStream(file),
    createGzip(),
    response.writeHead(200, { ...headers, "Content-Encoding": "gzip" }),
  );
}

/** Serves the folder on loopback, and gives its address. */
export async function serve(folder: string, chosen?: string): Promise<string> {
  if (chosen !== undefined && !(/^\d+$/.test(chosen) && Number(chosen) < 65536)) {
    throw inputError(tr("--port takes a number up to 65535, not {given}.", { given: inQuotes(chosen) }));
  }
  if (!existsSync(join(folder, "index.html"))) throw inputError(tr("The page is not built. Run `npm run build`."));
  const server = createServer((request, response) =>
    respond(folder, request, response).catch(() => response.destroy()),
  );
  const listen = (port: number) => once(server.listen(port, "127.0.0.1"), "listening");
  await listen(Number(chosen ?? usualPort)).catch(() => {
    if (chosen === undefined) return listen(0);
    throw inputError(
      tr("Port {port} is in use or not allowed. Give another to --port, or 0 for any free one.", { port: chosen }),
    );
  });
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}
