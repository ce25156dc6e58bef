import { ApiError } from "../../api/errors";
import { apiUrl } from "../../api/http";
import type { Power } from "../../games/ratzzia/view";
import type { Params } from "../../i18n";

/** A share from 0 to 1 with its 95% interval. */
export interface Rate {
  rate: number;
  low: number;
  high: number;
}

export interface Figures {
  players: number;
  games: number;
  seats: Rate[];
  turns: { mean: number };
  columns: { id: string; power: Power | null; paid: Rate }[];
  hunted: Rate;
  luck: Rate;
}

export interface BalanceReport {
  figures: Figures;
  findings: { code: string; params: Params; text: string }[];
  /** The whole report as a page of its own, in English. */
  html: string;
}

async function* jsonLines(body: ReadableStream<Uint8Array>) {
  const [reader, decoder] = [body.getReader(), new TextDecoder()];
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (rest + decoder.decode(chunk.value, { stream: true })).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line);
  }
}

/** Has the server's bots try a board. Aborting the signal stops them. */
export async function fetchBalance(
  trial: { board: string; players: number },
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<BalanceReport> {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(apiUrl("boards/balance"), {
    method: "POST",
    headers,
    body: JSON.stringify(trial),
    signal,
  });
  const lines =
    response.ok && response.body ? jsonLines(response.body) : [{ problem: await response.json() }];
  for await (const { progress, problem, report, html } of lines) {
    if (problem) throw new ApiError(problem.code, response.status, problem.params, problem.detail);
    if (report) return { figures: report.boards[0].tables[0], findings: report.boards[0].findings, html };
    onProgress(progress);
  }
  throw new ApiError("unreachable");
}
