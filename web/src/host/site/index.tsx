/** The static site, where the tables are in this browser. */
import "./site.css";
import { errorText } from "../../transport/errors";
import { engine, trouble } from "../../transport/local";
import { toast } from "../../ui/messages";
import type { Host } from "../contract";
import { hasAllParts, keepOffline } from "./offline";
import { Starting, Status } from "./Progress";

export const host: Host = {
  hasServer: false,
  hasAllParts,
  start() {
    trouble.subscribe((error) => error && toast(errorText(error)));
    keepOffline();
  },
  starting: () => (["starting", "stalled"].includes(engine.state.value.phase) ? <Starting /> : null),
  Status,
};
