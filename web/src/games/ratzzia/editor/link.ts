/** A link that carries a board: #/board/VERSION/PACKED/, where version 1 packs the text of the board's file. */
import { BadPacking, packText, unpackText } from "../../../app/packing";
import { ApiError } from "../../../transport/errors";

const VERSION = 1;
const MAX_KIB = 64;

/** The last stroke parts it from whatever a message goes on with. */
export async function boardHash(toml: string): Promise<string> {
  return `#/board/${VERSION}/${await packText(toml)}/`;
}

/** The hash in pasted text, whichever Ratz it leads to. A mail may have broken it over lines. */
export function pastedHash(text: string): string | null {
  const found = /(?:#|%23)(\/board\/\d+\/[\w-]*)/.exec(text.replace(/[\s>]/g, ""));
  return found && `#${found[1]}`;
}

/** The board file's text, from the parts of a hash that follow "board". */
export async function linkedFile([version = "", packed = ""]: readonly string[]): Promise<string> {
  if (Number(version) > VERSION) throw new ApiError("board_link_newer");
  if (Number(version) !== VERSION) throw new ApiError("board_link_damaged");
  try {
    return await unpackText(packed, MAX_KIB * 1024);
  } catch (error) {
    if (!(error instanceof BadPacking)) throw error;
    throw new ApiError(`board_link_${error.reason}`, 0, { high: MAX_KIB });
  }
}
