/** The static site, where the tables are in this browser. */
import "./site.css";
import { ApiError, errorText } from "../../transport/errors";
import { engine, trouble } from "../../transport/local";
import { toast } from "../../ui/messages";
import type { Host } from "../contract";
import { hasAllParts, keepOffline } from "./offline";
import { Starting, Status, tableNotice } from "./Progress";
import { reloadIfPossible } from "./reloading";
import { reloadWhenStuck } from "./stuck";

export const host: Host = {
  hasServer: false,
  hasAllParts,
  async reload() {
    if (!(await reloadIfPossible())) throw new ApiError("unreachable");
  },
  start() {
    trouble.subscribe((error) => error && toast(errorText(error)));
    reloadWhenStuck();
    void keepOffline();
  },
  starting: () => (engine.waiting.value ? <Starting /> : null),
  notice: tableNotice,
  Status,
};
