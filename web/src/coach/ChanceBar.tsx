import { Mark, seatStyle } from "../art/seats";
import type { Seat } from "../games/contract";
import { formatList, t } from "../i18n";
import { figure } from "./words";
import "./coach.css";

/** The sum of the shares of the seats before `seat`. */
export function shareBefore(chances: readonly number[], seat: number): number {
  return chances.slice(0, seat).reduce((sum, chance) => sum + chance, 0);
}

interface ChanceBarProps {
  seats: readonly Seat[];
  chances: readonly number[] | null;
}

export function ChanceBar({ seats, chances }: ChanceBarProps) {
  if (!chances) return <div class="chance-bar" />;
  const spoken = seats.map(({ name }, seat) => `${name} ${figure(chances[seat] ?? 0, 0)}`);
  return (
    <div class="chance-bar" role="img" aria-label={t("coach.bar", { shares: formatList(spoken) })}>
      {seats.map(({ avatar }, seat) => {
        const { fill, on } = seatStyle(avatar);
        const chance = chances[seat] ?? 0;
        // Each share is as wide as the bar and slides under the next, so that only transforms move.
        const transform = `translateX(${100 * shareBefore(chances, seat)}%)`;
        return (
          <div key={avatar} class="chance-share" style={{ background: fill, color: on, transform }}>
            <span class="chance-label" style={{ width: `${100 * chance}%` }}>
              <Mark avatar={avatar} fill={on} size={13} />
              <span>{figure(chance, 0)}</span>
            </span>
          </div>
        );
      })}
    </div>
  );
}
