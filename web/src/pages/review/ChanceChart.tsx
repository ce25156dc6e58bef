import { useMemo } from "preact/hooks";
import { Badge, seatStyle } from "../../art/seats";
import { shareBefore } from "../../coach/ChanceBar";
import type { Seat } from "../../games/contract";
import { t } from "../../i18n";
import type { Decision } from "../../transport/wire";

interface ChanceChartProps {
  seats: readonly Seat[];
  chances: number[][];
  ply: number;
  costly?: Decision[];
}

/** The win chances over the game: one band a player, as thick as that player's chance. */
export function ChanceChart({ seats, chances, ply, costly = [] }: ChanceChartProps) {
  const total = Math.max(chances.length - 1, 1);
  const across = (at: number) => `${(100 * at) / total}%`;
  // Each band reaches the floor, and the next one is painted over it.
  const bands = useMemo(
    () =>
      seats.map(({ avatar }, seat) => {
        const edge = chances.map((row, at) => `${at} ${(100 * shareBefore(row, seat)).toFixed(1)}`);
        return <path key={avatar} d={`M0 100L${edge.join("L")}V100z`} fill={seatStyle(avatar).fill} />;
      }),
    [seats, chances],
  );
  return (
    <div class="chance-chart" role="img" aria-label={t("review.chart")}>
      <div class="chance-chart-key">
        {seats.map(({ avatar }) => (
          <Badge key={avatar} avatar={avatar} />
        ))}
      </div>
      <div class="chance-chart-plot">
        <svg viewBox={`0 0 ${total} 100`} preserveAspectRatio="none" aria-hidden="true">
          {bands}
          <path class="chance-chart-half" d={`M0 50H${total}`} />
        </svg>
        {costly.map((decision, rank) => (
          <span key={decision.ply} class="rank" style={{ left: across(decision.ply), "--lane": rank }}>
            {rank + 1}
          </span>
        ))}
        <span class="chance-chart-cursor" style={{ left: across(ply) }} />
      </div>
    </div>
  );
}
