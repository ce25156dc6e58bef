import { stored } from "../app/storage";

/** Holds this device's seats at every table. Null until it has sat at one. */
export const deviceToken = stored<string | null>("token", 1, (data) =>
  typeof data === "string" ? data : null,
);

export function randomHex(bytes: number): string {
  const drawn = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(drawn, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

const TOKEN_LENGTH = 43;

/** The device makes its token before it asks for a seat, so that a lost reply can't lose the seat. */
export function ownToken(): string {
  const token = deviceToken.peek() ?? randomHex(TOKEN_LENGTH).slice(0, TOKEN_LENGTH);
  deviceToken.set(token);
  return token;
}

/** What this device saw of a table's dice before the first throw: the server's promise, and its own share. */
export interface DiceWitness {
  commitment: string;
  entropy: string;
}

const KEPT_WITNESSES = 2000;

const witnesses = stored<(DiceWitness & { id: string })[]>("dice", 1, (data) =>
  Array.isArray(data) ? data.filter((witness) => typeof witness?.id === "string") : [],
);

/** A rematch and an imported record carry the `contributions` of an earlier table. */
export function diceWitness(id: string, contributions: readonly string[] = []): DiceWitness | undefined {
  const all = witnesses.value;
  return (
    all.find(({ entropy }) => contributions.includes(entropy)) ?? all.find((witness) => witness.id === id)
  );
}

/** This device's randomness for a table, drawn once, after the commitment has been seen. */
export function entropyFor(id: string, commitment: string): string {
  const known = diceWitness(id);
  if (known) return known.entropy;
  const entropy = randomHex(16);
  witnesses.set([{ id, commitment, entropy }, ...witnesses.peek()].slice(0, KEPT_WITNESSES));
  return entropy;
}
