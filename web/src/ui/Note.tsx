import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";

export function Note({ icon = "info", children }: { icon?: IconName; children: ComponentChildren }) {
  return (
    <p class="note">
      <Icon name={icon} />
      <span>{children}</span>
    </p>
  );
}
