import { formatList, type Params, t } from "../../../i18n";
import { ApiError, errorText } from "../../../transport/errors";
import type { Problem } from "../../../transport/wire";
import type { Checked } from "./check";
import type { Spot, Want } from "./model";

export function spotName({ lane, space }: Spot): string {
  if (lane === "cat") return space === null ? t("editor.cat") : t("editor.catSpace", { space: space + 1 });
  const column = lane + 1;
  return space === null ? t("editor.column", { column }) : t("editor.space", { column, space: space + 1 });
}

export function wantName(die: Want): string {
  if (die === "any") return t("editor.any");
  return die === "=" ? t("editor.equal") : String(die);
}

/** What is wrong with a field, if the problem is about it: by its key, or by the kind of problem. */
export function faultIn(problem: Problem | null | undefined, ...fields: string[]): string | undefined {
  const field = problem?.params.key ?? problem?.params.reason;
  return problem && fields.includes(String(field)) ? problemText(problem) : undefined;
}

/** What keeps a board from being played, or from being won. */
export function verdictOn({ problem, refusals = [], warning }: Checked): string | null {
  const first = problem ?? refusals[0] ?? warning;
  if (!first) return null;
  const counts = formatList(refusals.map(({ params }) => String(params.players)));
  return refusals.length > 1
    ? `${problemText(first)} ${t("editor.refused", { counts })}`
    : problemText(first);
}

export function problemText({ code, params, detail }: Problem): string {
  return errorText(new ApiError(code, 422, params as Params, detail));
}
