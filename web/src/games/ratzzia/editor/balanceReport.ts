import type { Params } from "../../../i18n";
import { call } from "../../../transport";
import type { Figures, Finding } from "./wire";

type Findings = (Finding & { params: Params; text: string })[];

export interface BalanceReport {
  figures: Figures;
  findings: Findings;
  /** The whole report as a page of its own, in English. */
  html: string;
}

/** Has the server's bots try a board. Aborting the signal stops them. */
export async function fetchBalance(
  trial: { board: string; players: number },
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<BalanceReport> {
  const { report, html } = await call("balance", trial, { signal, onProgress });
  const [{ tables, findings }] = (report as { boards: [{ tables: [Figures]; findings: Findings }] }).boards;
  return { figures: tables[0], findings, html };
}
