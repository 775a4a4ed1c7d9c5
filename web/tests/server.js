// The programs that the tests run: puzzlec's server, and a browser.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";

/** Starts puzzlec. */
export async function serve(port = "0") {
  const program = process.env.PUZZLEC ?? "../target/debug/puzzlec";
  const child = spawn(program, ["serve", "--port", port, "--no-open"]);
  const address = String(await once(child.stdout, "data")).trim();
  const stop = () => child.kill() && once(child, "exit");
  return { address, stop };
}

/** The path of the first of some programs that is installed. It throws if none is. */
export function locate(...names) {
  const search = names.map((name) => `command -v ${name}`).join(" || ");
  return String(execFileSync("sh", ["-c", search])).trim();
}
