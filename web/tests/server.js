// The programs that the tests run: puzzlec's server, and a browser. With SITE=DIR, the page comes from
// a plain file server instead.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";

export const SITE = process.env.SITE;
export const PUZZLEC = process.env.PUZZLEC ?? "../target/debug/puzzlec";
/** As a simple host, it does not know that of WebAssembly. */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** Starts puzzlec. */
export async function serve(port = "0") {
  const child = spawn(PUZZLEC, ["serve", "--port", port, "--no-open"]);
  const address = String(await once(child.stdout, "data")).trim();
  const stop = () => child.kill() && once(child, "exit");
  return { address, stop };
}

/** Serves the site's files, from a folder below the host's root. */
export async function serveFiles() {
  const server = createServer(async ({ url }, response) => {
    const name = url === "/folder/" ? "index.html" : basename(url);
    const file = url.startsWith("/folder/") && (await readFile(join(SITE, name)).catch(() => {}));
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(file ? 200 : 404, { "Content-Type": type }).end(file || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { address: `http://127.0.0.1:${server.address().port}/folder/`, stop };
}

/** The page that is tested. `ask` always goes to the native program, for what a test needs to know. */
export async function host() {
  const [native, files] = [await serve(), SITE && (await serveFiles())];
  const ask = async (name, question = {}) => {
    const [headers, body] = [{ "Content-Type": "application/json" }, JSON.stringify(question)];
    return (await fetch(`${native.address}api/${name}`, { method: "POST", headers, body })).json();
  };
  const stop = () => Promise.all([native.stop(), files?.stop()]);
  return { address: (files ?? native).address, ask, stop };
}

/** The path of the first of some programs that is installed. It throws if none is. */
export function locate(...names) {
  const search = names.map((name) => `command -v ${name}`).join(" || ");
  return String(execFileSync("sh", ["-c", search])).trim();
}
