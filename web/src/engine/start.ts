/** Starts Pyodide with Ratz and its kernels. Call it in a worker. */
import { decompress } from "fzstd";
import type { PyodideAPI, PyodideConfig } from "pyodide";
import type { SiteFile } from "./download";
import { installBundle, LIBRARY, writeFile } from "./files";
import { EngineError, type Manifest } from "./manifest";
import { keepWebKitOffWasmGc } from "./webkit";

export interface Supplier {
  /** Brings a file of the manifest, however long that takes. */
  get(file: SiteFile): Promise<Uint8Array>;
  /** Pyodide's scripts, which the browser fetches itself, are here. */
  onLoaded?(): void;
}

type CreateModule = NonNullable<PyodideConfig["createPyodideModule"]>;

// The smallest module with a vector instruction, as the kernels have.
const WITH_SIMD = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
];
// The standard library comes in a bundle, so the archive that Pyodide expects it in is empty.
const STANDARD_LIBRARY = "python_stdlib.zip";
const EMPTY_ZIP = `PK\x05\x06${"\0".repeat(18)}`;

/** `base` is the address of the site's `engine/` folder. It rejects with an `EngineError`. */
export async function startEngine(base: URL, manifest: Manifest, supplier: Supplier): Promise<PyodideAPI> {
  if (!globalThis.WebAssembly?.validate(new Uint8Array(WITH_SIMD))) {
    throw new EngineError("unsupported", "This browser lacks WebAssembly with SIMD.");
  }
  keepWebKitOffWasmGc();
  try {
    return await start(base, manifest, supplier);
  } catch (cause) {
    throw cause instanceof EngineError ? cause : new EngineError("start", cause);
  }
}

async function start(base: URL, manifest: Manifest, { get, onLoaded }: Supplier): Promise<PyodideAPI> {
  const scripts = Promise.all([
    script<typeof import("pyodide")>(new URL(manifest.loader, base)),
    script<{ default: CreateModule }>(new URL(manifest.runtime, base)),
  ]).then((both) => {
    onLoaded?.();
    return both;
  });
  // Zstandard makes them a sixth smaller than the gzip that some hosts would apply.
  const unpack = async (file: SiteFile) => {
    // After the scripts, or a slow device would look like a connection that doesn't bring them.
    const [packed] = await Promise.all([get(file), scripts]);
    return decompress(packed) as Uint8Array<ArrayBuffer>;
  };
  const [[loader, runtime], interpreter, ...bundles] = await Promise.all([
    scripts,
    unpack(manifest.interpreter).then((code) => WebAssembly.compile(code)),
    ...manifest.bundles.map(unpack),
  ]);
  const late = new Map(Object.entries(manifest.onDemand).map(([name, file]) => [`${LIBRARY}/${name}`, file]));
  const pyodide = await withInterpreter(base, interpreter, () =>
    loader.loadPyodide({
      indexURL: base.href,
      stdLibURL: `${base}${STANDARD_LIBRARY}`,
      lockFileContents: manifest.lockFile,
      createPyodideModule: runtime.default,
      env: { ...manifest.environment, PYTHONPATH: LIBRARY },
      async fsInit(fs) {
        for (const bundle of bundles) installBundle(fs, bundle);
        for (const path of late.keys()) writeFile(fs, path, new Uint8Array());
      },
    }),
  );
  const fillIn = async (path: string) => writeFile(pyodide.FS, path, await get(late.get(path) as SiteFile));
  pyodide.pyimport("ratz.browser.late_files").fetch_on_opening([...late.keys()], fillIn);
  return pyodide;
}

async function script<Exports>(url: URL): Promise<Exports> {
  try {
    return await import(/* @vite-ignore */ url.href);
  } catch (cause) {
    throw new EngineError("download", cause);
  }
}

/**
 * Pyodide has no option to take an interpreter that is already here. It would fetch its own, uncompressed
 * and without progress, and wait for ever if that failed. So its two requests are answered while it loads.
 */
async function withInterpreter<T>(
  base: URL,
  interpreter: WebAssembly.Module,
  load: () => Promise<T>,
): Promise<T> {
  const [ownFetch, ownInstantiate] = [globalThis.fetch, WebAssembly.instantiateStreaming];
  const answered = [`${base}pyodide.asm.wasm`, `${base}${STANDARD_LIBRARY}`];
  try {
    return await new Promise<T>((resolve, reject) => {
      globalThis.fetch = async (url, options) =>
        answered.includes(String(url)) ? new Response(EMPTY_ZIP) : ownFetch(url, options);
      WebAssembly.instantiateStreaming = async (_, imports) => {
        const instance = WebAssembly.instantiate(interpreter, imports);
        instance.catch(reject);
        return { instance: await instance, module: interpreter };
      };
      load().then(resolve, reject);
    });
  } finally {
    [globalThis.fetch, WebAssembly.instantiateStreaming] = [ownFetch, ownInstantiate];
  }
}
