import { entropyFor } from "./device";
import { request } from "./http";
import type { Created, NewTable, State } from "./wire";

/** A first start compiles the rules, and requests wait for that. */
export const FIRST_START_MS = 180_000;

/** Tables that this page saw before their game began: it shows them from the first move. */
export const freshTables = new Set<string>();

export function tablePath(id: string, rest = ""): string {
  return `tables/${encodeURIComponent(id)}${rest && `/${rest}`}`;
}

/** Makes a table, adds this device's randomness to its dice, and returns its id. */
export async function createTable(table: NewTable): Promise<string> {
  const { id, commitment } = await request<Created>("tables", { body: table, timeoutMs: FIRST_START_MS });
  freshTables.add(id);
  if (commitment) await contribute(id, commitment);
  return id;
}

/** A refusal only means that the first throw has been made, which the dice page will show. */
export function contribute(id: string, commitment: string): Promise<State | null> {
  const body = { entropy: entropyFor(id, commitment) };
  return request<State>(tablePath(id, "entropy"), { body }).catch(() => null);
}
