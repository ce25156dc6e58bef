import type { SiteFile } from "./download";

/** What `scripts/build_site/engine.py` wrote into the site's `engine/` folder. Its names are of files in there. */
export interface Manifest {
  loader: string;
  runtime: string;
  /** Pyodide's list of packages, which is empty: ours are in the bundles. */
  lockFile: string;
  interpreter: SiteFile;
  /** Python's files, in Zstandard like the interpreter. Each is a line of JSON with paths and sizes, and then the contents. */
  bundles: SiteFile[];
  /** Large data, by its path among those files. */
  onDemand: Record<string, SiteFile>;
  /** Python's variables. Only a site that was built for the tests has any. */
  environment: Record<string, string>;
}

/** Why the engine can't run: this browser lacks something, a script didn't arrive, or Python didn't start. */
export class EngineError extends Error {
  constructor(
    readonly reason: "unsupported" | "download" | "start",
    cause: unknown,
  ) {
    // Emscripten throws objects that have a message but are no Error.
    super((cause as Error | undefined)?.message ?? String(cause), { cause });
  }
}
