import { Icon, type IconName } from "./Icon";

export function Note({ icon = "info", children }: { icon?: IconName; children: string }) {
  return (
    <p class="note">
      <Icon name={icon} />
      {children}
    </p>
  );
}
