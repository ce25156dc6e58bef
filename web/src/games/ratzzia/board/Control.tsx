import type { ComponentChildren, CSSProperties } from "preact";
import { Hand } from "../../../art/Hand";
import { classes } from "../../../ui";
import { destination } from "../choice";
import { usePlay } from "../play";

export const HINT_LABEL_ID = "rz-hinted";

interface ControlProps {
  name: string;
  class: string;
  /** What a screen reader hears in place of the pictures and bare numbers. */
  label?: string;
  pressed?: boolean;
  /** It looks out of use but can still be tapped, to say why. */
  idle?: boolean;
  style?: CSSProperties;
  onTap: () => void;
  children: ComponentChildren;
}

/** A button of the board: it lights up when a move can land on it, and a hint can point at it. */
export function Control({ name, label, pressed, idle, style, onTap, children, ...rest }: ControlProps) {
  const { pointed, targets, hint, view } = usePlay();
  const goal = hint !== null && destination(hint, view) === name;
  return (
    <button
      type="button"
      class={classes(
        "rz-control",
        rest.class,
        targets.has(name) && "lit",
        goal && "goal",
        pointed === name && "pointed",
      )}
      style={style}
      data-control={name}
      aria-pressed={pressed}
      aria-disabled={idle || undefined}
      aria-describedby={pointed === name ? HINT_LABEL_ID : undefined}
      onClick={onTap}
    >
      {label && <span class="visually-hidden">{label}</span>}
      <span class="rz-contents" aria-hidden={label !== undefined}>
        {children}
      </span>
      {pointed === name && (
        <span class="rz-pointer">
          <Hand />
        </span>
      )}
    </button>
  );
}
