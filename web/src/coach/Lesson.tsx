import type { GameModule } from "../games/contract";
import { t } from "../i18n";
import type { Readiness } from "../transport/wire";
import "./lesson.css";

const TREATS = [1, 2, 3, 4, 5];

/** A figure hops along a row of treats and eats them, so that a child sees how much of the wait is left. */
export function Lesson({ game, waiting }: { game: GameModule; waiting: Readiness }) {
  const text = t(`coach.waiting.${waiting.waiting_for}`);
  const percent = Math.round(100 * waiting.progress);
  return (
    <div class="lesson">
      <p role="status">{text}</p>
      <div class="lesson-path" role="progressbar" aria-label={text} aria-valuenow={percent}>
        {TREATS.map((treat) => (
          <span
            key={treat}
            class="lesson-treat"
            hidden={treat <= TREATS.length * waiting.progress}
            style={{ left: `${(100 * treat) / TREATS.length}%` }}
          >
            <game.ScoreIcon />
          </span>
        ))}
        <span class="lesson-runner" style={{ transform: `translateX(${percent}%)` }}>
          <span>
            <game.Figure avatar={1} />
          </span>
        </span>
      </div>
    </div>
  );
}
