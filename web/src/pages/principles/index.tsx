import { useLayoutEffect, useRef } from "preact/hooks";
import type { PageProps } from "../../app/router";
import { findGame, GAMES } from "../../games/catalogue";
import type { GameModule } from "../../games/contract";
import { t } from "../../i18n";
import { Button, Page } from "../../ui";
import { GameTabs } from "../rules/GameTabs";
import { topicsOf } from "../rules/topics";
import { hashOf, principlesOf } from "./catalogue";
import "./principles.css";

/** #/principles/GAME lists a game's principles, and #/principles/GAME/ID opens the list at one of them. */
export default function PrinciplesPage({ args: [name, wanted], query }: PageProps) {
  const game = findGame(name) ?? (GAMES[0] as GameModule);
  const from = query.get("from");
  const chosen = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    chosen.current?.scrollIntoView();
    chosen.current?.focus({ preventScroll: true });
  }, [wanted]);
  return (
    <Page
      title={t("principles.title")}
      back={`#/${from ?? `rules/${game.name}`}`}
      class={`rules principles ${game.name}-rules`}
    >
      <GameTabs page="principles" game={game} />
      <p class="principles-lead">{t(`principles.${game.name}.lead`)}</p>
      {principlesOf(game.name).map(({ id, topic, figures }) => {
        const Picture = topicsOf(game).find((each) => each.id === topic)?.Picture;
        return (
          <section key={id} ref={id === wanted ? chosen : undefined} class="panel topic" tabIndex={-1}>
            <div class="topic-picture">{Picture && <Picture />}</div>
            <div class="stack">
              <h2>{t(`principles.${id}.title`)}</h2>
              <p>{t(`principles.${id}.text`)}</p>
              <p class="rulings">{t(`principles.${id}.evidence`, figures)}</p>
              <Button kind="go" icon="dice" href={hashOf("solve", game.name, id, from)}>
                {t("principles.solve")}
              </Button>
            </div>
          </section>
        );
      })}
    </Page>
  );
}
