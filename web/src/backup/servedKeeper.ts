/** The server keeps the games, and the device only the token that holds its seats. */
import { call } from "../transport";
import { allTables } from "../transport/allTables";
import { deviceToken } from "../transport/device";
import { hasStatus } from "../transport/errors";
import type { Keeper } from "./contract";

/**
 * The device takes the backup's token and brings its own seats along, so the device that made the backup
 * loses nothing. If this breaks off, each game is with one of the two tokens, and a repeat finishes it.
 */
async function takeSeats(token: string): Promise<number | null> {
  if (token === deviceToken.peek()) return 0;
  const [theirs, own] = await Promise.all([allTables({ token }), allTables()]);
  if (theirs.length === 0 && deviceToken.peek()) return 0;
  const ids = new Set(theirs.map(({ id }) => id));
  if (own.some(({ id }) => ids.has(id))) return null;
  for (const { id } of own) {
    // A rematch has come along with the game before it.
    const link = await call("transfer", { id }).catch((error) =>
      hasStatus(error, 403, 404) ? null : Promise.reject(error),
    );
    if (link) await call("claim", { id, key: link.key }, { token });
  }
  deviceToken.set(token);
  return theirs.length;
}

export const keeper: Keeper = {
  pieces: () => [],
  restore: async (pieces) => pieces.map(() => "needs_site"),
  takeSeats,
};
