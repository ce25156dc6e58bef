import type { ComponentChildren } from "preact";
import { classes } from "./classes";
import { Icon, type IconName } from "./Icon";

interface ButtonProps {
  /** primary is carrot orange, go is meadow green, quiet has no frame. */
  kind?: "plain" | "primary" | "go" | "danger" | "quiet";
  big?: boolean;
  icon?: IconName;
  /** The accessible name. A button that shows only an icon needs one. */
  label?: string;
  /** Makes it a link. */
  href?: string;
  download?: string;
  submit?: boolean;
  /** Gets the focus when its dialog opens. */
  autofocus?: boolean;
  disabled?: boolean;
  pressed?: boolean;
  class?: string;
  onClick?: () => void;
  children?: ComponentChildren;
}

export function Button(props: ButtonProps) {
  const { kind = "plain", icon, label, href, children, onClick } = props;
  const shared = {
    class: classes("button", kind, props.big && "big", !children && "icon-only", props.class),
    "aria-label": label,
    autofocus: props.autofocus,
    title: children ? undefined : label,
    onClick: onClick && (() => onClick()),
  };
  const content = (
    <>
      {icon && <Icon name={icon} />}
      {children}
    </>
  );
  if (href !== undefined) {
    return (
      <a {...shared} href={href} download={props.download}>
        {content}
      </a>
    );
  }
  return (
    <button
      {...shared}
      type={props.submit ? "submit" : "button"}
      // A button that is really disabled would drop the focus.
      aria-disabled={props.disabled || undefined}
      tabIndex={props.disabled ? -1 : undefined}
      {...(props.disabled && { onClick: (event: Event) => event.preventDefault() })}
      aria-pressed={props.pressed}
    >
      {content}
    </button>
  );
}
