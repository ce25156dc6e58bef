import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { Button } from "./Button";
import { classes } from "./classes";
import { Toasts } from "./messages";

interface DialogProps {
  title: string;
  onClose: () => void;
  class?: string;
  /** A tap beside it does nothing. */
  stays?: boolean;
  /** What it leads to can't be undone, so it takes no taps from a restless finger. */
  guarded?: boolean;
  children: ComponentChildren;
}

function isOutside({ clientX, clientY }: PointerEvent, element: Element): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return clientX < left || clientX > right || clientY < top || clientY > bottom;
}

/** A modal dialog, open for as long as it is rendered. Escape and a tap outside ask to close it. */
export function Dialog({ title, onClose, class: extra, stays, guarded, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing hands the focus back to whatever opened the dialog.
    return () => element?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does the same, through onCancel
    <dialog
      ref={dialog}
      class={classes("dialog", extra)}
      data-guarded={guarded || undefined}
      aria-labelledby={heading}
      onCancel={(event) => {
        event.preventDefault();
        onClose();
      }}
      onPointerDown={(event) => {
        pressedOutside.current = !stays && isOutside(event, event.currentTarget);
      }}
      onClick={(event) => pressedOutside.current && event.target === dialog.current && onClose()}
    >
      <div class="dialog-body stack">
        <div class="page-head">
          <h2 id={heading}>{title}</h2>
          <Button kind="quiet" icon="close" label={t("app.close")} onClick={onClose} />
        </div>
        {children}
      </div>
      <Toasts />
    </dialog>
  );
}
