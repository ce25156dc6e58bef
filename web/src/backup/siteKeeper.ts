/** On the site, the device keeps the games and the engine's files. */
import { ApiError } from "../transport/errors";
import { callSite } from "../transport/local";
import { ask, type Method } from "../transport/local/database";
import type { Keeper } from "./contract";
import type { Piece } from "./file";

/** Not through the engine, so that a backup can be saved even where that doesn't start. */
async function read<Answer>(method: Method, ...args: unknown[]): Promise<Answer> {
  const { answer, trouble } = await ask(method, args);
  if (trouble) throw new ApiError("storage", 503, { reason: trouble });
  return answer as Answer;
}

export const keeper: Keeper = {
  // Another tab may erase things meanwhile.
  async *pieces() {
    for (const name of await read<string[]>("fileNames")) {
      const file = await read<{ data: string } | undefined>("readFile", name);
      if (file) yield { file: name, data: file.data };
    }
    for (const id of await read<string[]>("tableIds")) {
      const [entry, log] = await read<[Piece | undefined, Piece[]]>("whole", id);
      if (entry) yield { entry, changes: log.map(({ table_id, seq, ...change }) => change) };
    }
  },
  restore: (pieces) => callSite("restore", { pieces }),
};
