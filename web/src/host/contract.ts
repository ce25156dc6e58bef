import type { ComponentType, VNode } from "preact";

/**
 * What differs in the page between its hosts, besides the transport. The build bundles one of them as
 * "#host": see "imports" in package.json.
 */
export interface Host {
  /** Invitations, watching and the balance report need one. */
  hasServer: boolean;
  /** Whether a reload would find every file of the page now. */
  hasAllParts(): Promise<boolean>;
  /** Called once, after the first drawing. */
  start(): void;
  /** Shown in place of any other sign of waiting, while there is one. */
  starting?(): VNode | null;
  /** For the home page. */
  Status?: ComponentType;
}
