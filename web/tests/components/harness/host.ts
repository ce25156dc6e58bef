/** Real tables for the page: `ratz.browser` in a Python of its own. */
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { createInterface } from "node:readline";
import type { View as RuebenratzView } from "../../../src/games/ruebenratz/wire";
import type { LiveHandlers, Transport } from "../../../src/transport/contract";
import { ApiError } from "../../../src/transport/errors";
import type { Reply } from "../../../src/transport/local/protocol";
import type { State } from "../../../src/transport/wire";

const ROOT = resolve(import.meta.dirname, "../../../..");

const python = spawn("python", ["-X", "utf8", "-m", "tests.site.piped_host"], {
  cwd: ROOT,
  stdio: ["pipe", "pipe", "inherit"],
  env: {
    ...process.env,
    PATH: [`${ROOT}/.venv/bin`, `${ROOT}/.venv/Scripts`, process.env.PATH].join(delimiter),
    // As in tests/conftest.py, whose compiled kernels this shares.
    NUMBA_BOUNDSCHECK: "1",
    RATZ_LESSON_SECONDS: "0.1",
  },
});

const listeners = new Map<number, (reply: Reply) => void>();
const unanswered = new Set<Promise<unknown>>();
const refusals = new Map<string, ApiError>();
let lastRef = 0;

createInterface(python.stdout).on("line", (line) => {
  const reply = JSON.parse(line);
  listeners.get(reply.ref)?.(reply);
});

const ended = new Promise<never>((_, fail) => {
  const explain = () => fail(new Error("Python has ended. `python3 run.py test` installs what it needs."));
  python.on("error", explain).on("exit", explain);
});
ended.catch(() => {});

const post = (message: object) => python.stdin.write(`${JSON.stringify(message)}\n`);

/** Gives the first reply. `listener` hears them all. */
function ask(message: object, listener?: (reply: Reply) => void): Promise<Reply> {
  const ref = ++lastRef;
  const first = new Promise<Reply>((heard) => {
    listeners.set(ref, (reply) => {
      unanswered.delete(first);
      listener?.(reply);
      heard(reply);
    });
  });
  unanswered.add(first);
  post({ ...message, ref });
  return Promise.race([first, ended]);
}

export const transport: Transport = {
  async call(name, args) {
    const refusal = refusals.get(name);
    if (refusals.delete(name)) throw refusal;
    const reply = await ask({ type: "call", name, args });
    if (reply.type === "refusal") throw new ApiError(reply.code, reply.status, reply.params, reply.detail);
    return (reply as { answer: never }).answer;
  },
  follow(id, { onMessage, onLost }: LiveHandlers) {
    let [isOpen, heard] = [true, 0];
    void ask({ type: "follow", id }, (reply) => {
      if (isOpen && reply.type === "live") onMessage(reply.message, heard++ === 0);
      else if (isOpen) onLost();
    });
    const ref = lastRef;
    return {
      close() {
        isOpen = false;
        post({ type: "unfollow", ref });
      },
    };
  },
  watchList: () => () => {},
};

/** Waits for the answers to all that has been asked, and says whether anything had been. */
export async function answers(): Promise<boolean> {
  const asked = [...unanswered];
  await Promise.race([Promise.all(asked), ended]);
  return asked.length > 0;
}

/** The next call of this operation fails. */
export const refuse = (operation: string, error: ApiError) => refusals.set(operation, error);

export const stopHost = () => python.stdin.end();

export const MIA = { kind: "human", name: "Mia" };
export const OPA = { kind: "human", name: "Opa" };
export const BEN = { kind: "human", name: "Ben" };

export class Table {
  constructor(readonly id: string) {}

  state(): Promise<State> {
    return transport.call("state", { id: this.id });
  }

  async lastMove(): Promise<string | undefined> {
    return (await this.state()).history.at(-1);
  }

  /** From outside the page. */
  async play(...moves: string[]): Promise<this> {
    let { seq } = await this.state();
    for (const move of moves) ({ seq } = await transport.call("move", { id: this.id, seq, move }));
    return this;
  }
}

/** A table whose dice the test chooses. */
export async function typedTable(game: string, seats: object[], more = {}): Promise<Table> {
  const settings = { dice: "typed", hints: true };
  return new Table((await transport.call("create", { game, seats, settings, ...more } as never)).id);
}

/** Both rabbits sit on square 0, the stalk is on the fish (square 2), and Mia is to throw. Then `moves`. */
export async function ruebenratz(...moves: string[]): Promise<Table> {
  return (await typedTable("ruebenratz", [MIA, BEN])).play("flip 0", "stalk 2", ...moves);
}

export const boardFile = (name: string) => readFileSync(`${ROOT}/tests/data/boards/${name}.toml`, "utf8");

/** Mia, Opa and Ben on a small board, after `moves`. */
export async function ratzzia(...moves: string[]): Promise<Table> {
  return (await typedTable("ratzzia", [MIA, OPA, BEN], { board: boardFile("snack") })).play(...moves);
}

/** Rübenratz, in which the players have walked round the ring and won a carrot with every hop. */
export async function finished(): Promise<Table> {
  const table = await (await typedTable("ruebenratz", [MIA, BEN], { carrots: 5 })).play("flip 0");
  for (let state = await table.state(); !state.is_over; state = await table.state()) {
    const { phase, stalk, rabbits, active } = state.view as never as RuebenratzView;
    const distance = (stalk ?? 0) - (rabbits[active] ?? 0);
    const moves: Record<string, string> = {
      stalk: `stalk ${state.chance?.options[0]}`,
      dice: distance <= 3 ? `dice ${distance}` : `dice ${distance - 3} 3`,
      hop: "hop cw",
    };
    await table.play(moves[phase] ?? `throw ${distance <= 3 ? 1 : 2}`);
  }
  return table;
}
