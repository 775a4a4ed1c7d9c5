// How a question reaches WebAssembly. Each has a worker to itself, so none waits for another, and any
// can be stopped by ending its worker.

/** The workers that are kept for later questions. */
const SPARE = 3;
/** The milliseconds that an ended question may go on. Most finish, and their workers are kept. */
const GRACE = 100;
/** The milliseconds until any is given up. The library stops itself sooner, except while it reads. */
const LONGEST = 75_000;

/** @type {Worker[]} */
const idle = [];
/** Compiled once for all workers. @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

/** Not `compileStreaming`, which needs the web host to know the file's type. */
async function compile() {
  const response = await fetch(new URL("core_bg.wasm", import.meta.url));
  return WebAssembly.compile(await response.arrayBuffer());
}

/**
 * @param {string} name
 * @param {string} body
 * @param {AbortSignal} signal
 */
export async function post(name, body, signal) {
  compiled ??= compile();
  const module = await compiled.catch(() => undefined);
  if (!module) {
    compiled = undefined;
    return { error: "this browser could not load puzzlec" };
  }
  if (signal.aborted) return undefined;
  const worker =
    idle.pop() ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  return new Promise((resolve) => {
    /** @param {string} error */
    const giveUp = (error) => {
      finish({ error });
      worker.terminate();
    };
    let timer = setTimeout(giveUp, LONGEST, "it takes more than a minute");
    const stop = () => {
      resolve(undefined);
      clearTimeout(timer);
      timer = setTimeout(giveUp, GRACE, "it was stopped");
    };
    /** @param {object} reply */
    function finish(reply) {
      clearTimeout(timer);
      signal.removeEventListener("abort", stop);
      worker.onmessage = worker.onerror = null;
      resolve(reply);
    }
    signal.addEventListener("abort", stop);
    worker.onerror = () => giveUp("this browser could not start puzzlec");
    worker.onmessage = ({ data }) => {
      if (data === null) return giveUp("this is more than the browser has memory for");
      finish(JSON.parse(data));
      if (idle.length < SPARE) idle.push(worker);
      else worker.terminate();
    };
    worker.postMessage({ module, name, body });
  });
}
