// A worker that starts the engine and answers the harness's questions.
import "./noting.js";
import { startEngine } from "../../web/src/engine/start.ts";

let pyodide;

const questions = {
  async start(base, manifest) {
    const get = async ({ name }) => new Uint8Array(await (await fetch(base + name)).arrayBuffer());
    pyodide = await startEngine(new URL(base), manifest, { get });
  },
  async startStock(url) {
    pyodide = await (await import(/* @vite-ignore */ url)).loadPyodide();
  },
  // As a job does, it starts again when a file that it opened has arrived.
  async python(code) {
    for (;;) {
      try {
        return pyodide.runPython(code);
      } catch (error) {
        if (error.type !== "NotArrived") throw error;
        await pyodide.runPythonAsync("import sys; await sys.last_exc.arrival");
      }
    }
  },
  write(files) {
    for (const [path, text] of Object.entries(files)) {
      pyodide.FS.mkdirTree(`${pyodide.FS.cwd()}/${path.replace(/[^/]*$/, "")}`);
      pyodide.FS.writeFile(path, text);
    }
  },
  pretend(userAgent) {
    Object.defineProperty(navigator, "userAgent", { value: userAgent });
  },
  exported: () => exported,
  heapBytes: () => pyodide._module.HEAP8.length,
  forget: (name) => delete globalThis[name],
};

onmessage = async ({ data: [name, ...rest] }) => {
  try {
    postMessage({ answer: await questions[name](...rest) });
  } catch (error) {
    postMessage({ error: error.message, reason: error.reason });
  }
};
