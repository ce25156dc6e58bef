/** Between the page and the engine's worker, where `ratz.browser.host` answers. */
import type { EngineError } from "../../engine/manifest";
import type { Params } from "../../i18n";
import type { LiveMessage } from "../wire";

/** What only the site can be asked. */
export interface SiteOperations {
  /** Takes a backup's games and files, each as JSON. */
  restore: { args: { pieces: string[] }; answer: ("restored" | "unwanted" | "damaged")[] };
}

export type Request =
  | { type: "call"; ref: number; name: string; args: object; file?: Uint8Array }
  | { type: "follow"; ref: number; id: string }
  | { type: "unfollow"; ref: number };

export type Reply =
  | { type: "answer"; ref: number; answer: unknown }
  | { type: "refusal"; ref: number; status: number; code: string; params: Params; detail: string }
  | { type: "live"; ref: number; message: LiveMessage }
  /** The table isn't followed any more. */
  | { type: "lost"; ref: number };

/** `newer`: a later release has changed the stored format. */
export type StorageTrouble = "full" | "forbidden" | "newer";

/** The worker's own news. Like replies, it is sent as JSON text. */
export type News =
  | { type: "progress"; share: number }
  /** The worker holds `lock` for as long as it lives. */
  | { type: "ready"; lock: string }
  | { type: "failed"; reason: EngineError["reason"]; detail: string }
  /** Python wanted a file that isn't on this device yet. */
  | { type: "missing" }
  | { type: "unsaved"; reason: StorageTrouble };
