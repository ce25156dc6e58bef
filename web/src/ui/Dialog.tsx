import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { Button } from "./Button";
import { classes } from "./classes";

interface DialogProps {
  title: string;
  onClose: () => void;
  class?: string;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. Escape and a tap outside ask to close it. */
export function Dialog({ title, onClose, class: extra, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing hands the focus back to whatever opened the dialog.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={classes("dialog", extra)}
      aria-labelledby={heading}
      onCancel={(event) => {
        event.preventDefault();
        onClose();
      }}
      onPointerDown={(event) => event.target === dialog.current && onClose()}
    >
      <div class="dialog-body stack">
        <div class="page-head">
          <h2 id={heading}>{title}</h2>
          <Button kind="quiet" icon="close" label={t("app.close")} onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
