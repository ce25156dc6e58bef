import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { Button } from "./Button";

interface RemovedProps {
  words: string;
  onUndo: () => void;
  /** What was there. It keeps its room unseen, so that nothing else moves under the finger. */
  children: ComponentChildren;
}

/** Stands where something was deleted, and brings it back. */
export function Removed({ words, onUndo, children }: RemovedProps) {
  const notice = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => notice.current?.querySelector("button")?.focus({ preventScroll: true }), []);
  return (
    <div class="removed">
      {children}
      <div ref={notice} class="removed-notice">
        <p role="status">{words}</p>
        <Button icon="undo" onClick={onUndo}>
          {t("table.undo")}
        </Button>
      </div>
    </div>
  );
}
