import type { Piece } from "./file";

/** `unwanted`: it was here already, or is nothing that a player would count. */
export type Fate = "restored" | "unwanted" | "damaged" | "needs_site";

/** What a host keeps on the device besides the page's storage. The build bundles one as "#keeper". */
export interface Keeper {
  pieces(): AsyncIterable<Piece> | Iterable<Piece>;
  /** Takes pieces as JSON, and gives the fate of each. */
  restore(pieces: string[]): Promise<Fate[]>;
  /** Takes up the seats that a backup's token holds, and counts their games. Null if they are a rival's. */
  takeSeats?(token: string): Promise<number | null>;
}
