import { hasMessage, type Params, t } from "../i18n";

/** A refusal by the server, or a failure to reach it (code "unreachable", status 0). */
export class ApiError extends Error {
  constructor(
    readonly code: string,
    readonly status = 0,
    readonly params: Params = {},
    readonly detail = "",
  ) {
    super(detail || code);
  }
}

export function hasStatus(error: unknown, ...statuses: number[]): boolean {
  return error instanceof ApiError && statuses.includes(error.status);
}

/** What to tell the user, in their language where we have the message. */
export function errorText(error: unknown): string {
  if (!(error instanceof ApiError)) return t("error.unknown");
  const reason = `board.${error.params.reason}`;
  if (error.code === "bad_board" && hasMessage(reason)) return t(reason, error.params);
  if (error.params.reason === "stuck") return t("table.stuck");
  if (hasMessage(`error.${error.code}`)) return t(`error.${error.code}`, error.params);
  return error.detail || t("error.unknown");
}
