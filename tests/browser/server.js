// Serves the built site under a sub-path, and any host pages that a test adds.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const siteFolder = join(root, "dist", "site");

const PREFIX = "/class/gridproof/";
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/**
 * `folder` holds the site. `encode` takes a file's path there and its bytes, and may give gzipped bytes
 * to send with `Content-Encoding`.
 */
export async function startServer({ folder = siteFolder, encode = () => undefined } = {}) {
  const added = new Map();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    if (added.has(pathname)) return added.get(pathname)(response);
    const name = pathname.replace(/\/$/, "/index.html").slice(PREFIX.length);
    const file =
      pathname.startsWith(PREFIX) && (await readFile(join(folder, name)).catch(() => null));
    const encoded = file && encode(name, file);
    response.writeHead(file ? 200 : 404, {
      "content-type": TYPES[extname(name)] ?? "text/plain",
      ...(encoded && { "content-encoding": "gzip" }),
    });
    response.end(encoded || file || "Not found");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;

  return {
    /** The address of the playground, with a final slash. */
    url: origin + PREFIX,
    /** Serves `body`, or lets a function answer, and gives the new address. */
    add(body, { headers, extension = ".html" } = {}) {
      const path = `/host/${added.size}${extension}`;
      const send = (response) => {
        response.writeHead(200, { "content-type": TYPES[extension] ?? "text/plain", ...headers });
        response.end(body);
      };
      added.set(path, typeof body === "function" ? body : send);
      return origin + path;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
