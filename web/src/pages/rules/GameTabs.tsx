import { GAMES } from "../../games/catalogue";
import type { GameModule } from "../../games/contract";
import { t } from "../../i18n";
import { classes } from "../../ui";
import "./rules.css";

/** Links to this page for each game. */
export function GameTabs({ page, game }: { page: string; game: GameModule }) {
  return (
    <nav class="row rules-games" aria-label={t("rules.games")}>
      {GAMES.map(({ name, title, Figure }) => (
        <a
          key={name}
          class={classes("button", name === game.name && "primary")}
          href={`#/${page}/${name}`}
          aria-current={name === game.name ? "page" : undefined}
        >
          <span>
            <Figure avatar={0} />
          </span>
          {title}
        </a>
      ))}
    </nav>
  );
}
