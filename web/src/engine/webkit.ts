/**
 * Two small modules of Pyodide use WebAssembly's garbage collection, which crashes the tab on iOS 18
 * (Pyodide's issues 5428 and 5670). Where they don't compile, Pyodide does their work in JavaScript.
 */
const EXPORTS = /trampoline_call|JsvError_Check/;
const SMALL = 4096;

/** Call it before Pyodide's scripts are imported. An iPad's worker can't be told from a Mac's. */
export function keepWebKitOffWasmGc(): void {
  if (!/AppleWebKit/.test(navigator.userAgent) || /Chrome\//.test(navigator.userAgent)) return;
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (code) => compile(allowed(code));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [code]) => new Module(allowed(code)) });
}

function allowed<Code extends AllowSharedBufferSource>(code: Code): Code {
  const small = code.byteLength < SMALL && new Uint8Array(code as ArrayBuffer);
  if (small && EXPORTS.test(String.fromCharCode(...small)))
    throw new WebAssembly.CompileError("Not in WebKit.");
  return code;
}
