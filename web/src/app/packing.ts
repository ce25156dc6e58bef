/** Text inside a link: zlib, whose checksum shows any damage, in base64url. */

export class BadPacking extends Error {
  constructor(readonly reason: "damaged" | "too_large") {
    super(reason);
  }
}

export async function packText(text: string): Promise<string> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Throws BadPacking. It stops as soon as the text passes `maxBytes`, since a short link can hold a vast one. */
export async function unpackText(packed: string, maxBytes: number): Promise<string> {
  if (packed.length > 2 * maxBytes) throw new BadPacking("too_large");
  try {
    const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (sign) => sign.charCodeAt(0));
    const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
    const parts = [];
    let size = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      size += part.value.length;
      if (size > maxBytes) throw new BadPacking("too_large");
      parts.push(part.value);
    }
    return await new Blob(parts).text();
  } catch (error) {
    throw error instanceof BadPacking ? error : new BadPacking("damaged");
  }
}
