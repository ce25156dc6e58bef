/** Putting the engine's files where Python finds them. */
import type { PyodideAPI } from "pyodide";

type FileSystem = PyodideAPI["FS"];

/** The folder that Python imports everything from. */
export const LIBRARY = "/library";

export function installBundle(fs: FileSystem, bytes: Uint8Array): void {
  let at = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const index: [string, number][] = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  for (const [name, size] of index) {
    writeFile(fs, `${LIBRARY}/${name}`, bytes.subarray(at, at + size));
    at += size;
  }
}

export function writeFile(fs: FileSystem, path: string, contents: Uint8Array): void {
  fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  const stream = fs.open(path, "w");
  // The last argument lets the file keep these bytes, instead of a copy.
  fs.write(stream, contents, 0, contents.length, 0, true);
  fs.close(stream);
}
