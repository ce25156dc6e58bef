/**
 * The backup file, which docs/backups.md describes. It is JSON with one piece on each line, so it is written
 * and read in little memory, and damage stays in its line.
 */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { ApiError } from "../transport/errors";

const FORMAT = "ratz-backup";
const VERSION = 2;
const MIB = 2 ** 20;
export const FILE_BYTES = 256 * MIB;
/** What is parsed at once: a line, or all of a file that an editor has laid out anew. */
export const PARSED_CHARACTERS = 16 * MIB;
const CHUNK_BYTES = MIB / 16;
const CHECK_DIGITS = 16;

/** A game, a named file, or a value of the page's storage. */
export type Piece = Record<string, unknown>;

/** What stood in a line, without its comma. `piece` is null if it is damaged. */
export interface Part {
  text: string;
  piece: Piece | null;
}

const isObject = (value: unknown): value is Piece => value instanceof Object && !Array.isArray(value);

function addKeys(value: unknown, keys: Set<string>): Set<string> {
  if (Array.isArray(value)) for (const each of value) addKeys(each, keys);
  else if (isObject(value)) for (const key in value) addKeys(value[key], keys.add(key));
  return keys;
}

/** The same text for the same data, in whatever order its keys are. */
export const canonical = (value: unknown) => JSON.stringify(value, [...addKeys(value, new Set())].sort());

const checkOf = (piece: Piece) => bytesToHex(sha256(utf8ToBytes(canonical(piece)))).slice(0, CHECK_DIGITS);

/** No editor's choice of encoding can spoil plain ASCII. */
const ascii = (json: string) =>
  json.replace(/[^ -~]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`);

export async function writeBackup(...sources: (Iterable<Piece> | AsyncIterable<Piece>)[]): Promise<Blob> {
  const lines: Blob[] = [];
  for (const source of sources) {
    for await (const piece of source) {
      const line = ascii(JSON.stringify({ ...piece, check: checkOf(piece) }));
      lines.push(new Blob([lines.length ? ",\n" : "", line]));
    }
  }
  const head = `{"format":"${FORMAT}","version":${VERSION},"count":${lines.length},"pieces":[\n`;
  return new Blob([head, ...lines, "\n]}\n"]);
}

async function bytesOf(file: Blob, from: number, count: number): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(from, from + count).arrayBuffer());
}

async function* chunksOf(file: Blob): AsyncGenerator<string> {
  const mark = (await bytesOf(file, 0, 2)).join();
  const decoder = new TextDecoder({ "255,254": "utf-16le", "254,255": "utf-16be" }[mark] ?? "utf-8");
  for (let at = 0; at < file.size; at += CHUNK_BYTES) {
    yield decoder.decode(await bytesOf(file, at, CHUNK_BYTES), { stream: true });
  }
}

/** Those that aren't blank. One that is too long is cut off, and so is damaged. */
async function* linesOf(file: Blob): AsyncGenerator<string> {
  let rest = "";
  for await (const chunk of chunksOf(file)) {
    const [first = "", ...more] = chunk.split(/[\r\n]/);
    const lines = [rest.length < PARSED_CHARACTERS ? rest + first : rest, ...more];
    rest = lines.pop() ?? "";
    for (const line of lines) if (line.trim()) yield line.trim();
  }
  if (rest.trim()) yield rest.trim();
}

async function startOf(file: Blob): Promise<string> {
  return ((await chunksOf(file).next()).value ?? "").trimStart();
}

/** A backup is JSON, and a game record never is. */
export async function looksLikeBackup(file: Blob): Promise<boolean> {
  return /^\{|"format":\s*"ratz-backup"/.test(await startOf(file));
}

function parsed(text: string): Piece | null {
  try {
    const value = JSON.parse(text);
    return isObject(value) ? value : null;
  } catch {
    return null;
  }
}

const refusal = (reason: "other" | "newer" | "damaged" | "laid_out") =>
  new ApiError("bad_backup", 422, { reason });
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** A backup that is being read. */
export class BackupReader {
  /** The share of the file that has been read. */
  share = 0;
  /** Once all parts have been read: whether any are missing. */
  isCutShort = false;
  private isFirstFormat = false;

  constructor(private readonly file: Blob) {}

  async *parts(): AsyncGenerator<Part> {
    if (this.file.size > FILE_BYTES) throw new ApiError("too_large", 413, { limit: FILE_BYTES });
    const lines = linesOf(this.file);
    let line = await lines.next();
    while (!line.done && !/[{[]/.test(line.value)) line = await lines.next(); // A greeting, or a code fence.
    const first: string = line.value ?? "";
    // Either sign will do, since the other may be where the damage is.
    const isAsSaved = /^.{20}.*\[$/.test(first) || /^.+\r?\n\{"/.test(await startOf(this.file));
    yield* isAsSaved ? this.asSaved(first, lines) : this.laidOutAnew();
  }

  private async *asSaved(first: string, lines: AsyncGenerator<string>): AsyncGenerator<Part> {
    const head = parsed(`${first}]}`);
    const isOurs =
      first.includes(`"${FORMAT}"`) || /"count":\d+,"pieces":\[$|"version":1,"boards":\[/.test(first);
    if (!isOurs) throw refusal("other");
    this.isFirstFormat = /"version":1,|"boards":/.test(first);
    if (head) yield* this.partsIn(head);
    if (this.isFirstFormat && !head?.boards) yield { text: '{"item":"boards"', piece: null };
    let [count, read, isClosed] = [0, first.length, false];
    for await (const line of lines) {
      read += line.length;
      this.share = read / this.file.size;
      isClosed ||= line === "]}";
      if (!line.includes('"')) continue;
      count++;
      const text = line.slice(0, line.lastIndexOf("}") + 1) || line;
      yield this.checked(text, parsed(text));
    }
    this.isCutShort = typeof head?.count === "number" ? count < head.count : !isClosed;
  }

  private async *laidOutAnew(): AsyncGenerator<Part> {
    const isOurs = /"ratz-backup"|"boards"\s*:/.test(await startOf(this.file));
    if (this.file.size > PARSED_CHARACTERS) throw refusal(isOurs ? "laid_out" : "other");
    let text = "";
    for await (const chunk of chunksOf(this.file)) text += chunk;
    const whole = parsed(text);
    if (whole?.format !== FORMAT) throw refusal(isOurs && !whole ? "damaged" : "other");
    this.isFirstFormat = Number(whole.version) === 1;
    const parts = this.partsIn(whole);
    const pieces = whole[this.isFirstFormat ? "games" : "pieces"];
    this.isCutShort = !Array.isArray(pieces) || pieces.length < Number(whole.count);
    for (const [index, part] of parts.entries()) {
      this.share = index / parts.length;
      yield part;
    }
  }

  private partsIn({ version, boards, games, pieces }: Piece): Part[] {
    if (Number(version) > VERSION) throw refusal("newer");
    const items = listOf(boards).map((element) => ({ item: "boards", version: 1, element }));
    return [...items, ...listOf(games), ...listOf(pieces)].map((each) =>
      this.checked(JSON.stringify(each), isObject(each) ? each : null),
    );
  }

  private checked(text: string, found: Piece | null): Part {
    const { check, ...piece } = found ?? {};
    return { text, piece: found && (this.isFirstFormat || check === checkOf(piece)) ? piece : null };
  }
}
