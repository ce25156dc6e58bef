import type { ComponentType, VNode } from "preact";
import type { IconName } from "../ui";

export interface HostNotice {
  icon: IconName;
  text: string;
  action?: { label: string; icon: IconName; run: () => Promise<unknown> };
}

/**
 * What differs in the page between its hosts, besides the transport. The build bundles one of them as
 * "#host": see "imports" in package.json.
 */
export interface Host {
  /** Invitations, watching and the balance report need one. */
  hasServer: boolean;
  /** Whether a reload would find every file of the page now. */
  hasAllParts(): Promise<boolean>;
  /** It rejects, and leaves the page as it is, if only the browser's error page would come. */
  reload(): Promise<void>;
  /** Called once, after the first drawing. */
  start(): void;
  /** Shown in place of any other sign of waiting, while there is one. */
  starting?(): VNode | null;
  /** What holds a table up, if the host knows more than that its connection is down. */
  notice?(): HostNotice | null;
  /** For the home page. */
  Status?: ComponentType;
}
