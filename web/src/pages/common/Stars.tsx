import { Icon } from "../../ui";
import { LEVELS } from "../setup/plan";
import "./common.css";

export const starsOf = (level: string) => (LEVELS as readonly string[]).indexOf(level) + 1;

export function Stars({ level }: { level: string }) {
  return (
    <span class="stars">
      {LEVELS.slice(0, starsOf(level)).map((star) => (
        <Icon key={star} name="star" />
      ))}
    </span>
  );
}
