/** Between the page and the engine's worker, where `ratz.browser.host` answers. */
import type { SiteFile } from "../../engine/download";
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

/** The page's answer to `wants`. */
export type Delivery = { type: "delivery"; name: string; data: Uint8Array };

export type Reply =
  | { type: "answer"; ref: number; answer: unknown }
  | { type: "refusal"; ref: number; status: number; code: string; params: Params; detail: string }
  | { type: "live"; ref: number; message: LiveMessage }
  /** The table isn't followed any more. */
  | { type: "lost"; ref: number };

/** `newer`: a later release has changed the stored format. `lost`: the browser has cut the database off. */
export type StorageTrouble = "full" | "forbidden" | "newer" | "lost";

/** The worker's own news. Like replies, it is sent as JSON text. */
export type News =
  | { type: "wants"; file: SiteFile }
  /** Its scripts are here. */
  | { type: "loaded" }
  /** The worker holds `lock` for as long as it lives. */
  | { type: "ready"; lock: string }
  | { type: "failed"; reason: EngineError["reason"]; detail: string }
  /** The database can't be opened until the page is loaded again. */
  | { type: "cutOff"; hadWorked: boolean }
  | { type: "unsaved"; reason: StorageTrouble }
  /** A table has been written or erased, here or in another tab. */
  | { type: "stored" };
