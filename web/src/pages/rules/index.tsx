import type { PageProps } from "../../app/router";
import { findGame, GAMES } from "../../games/catalogue";
import type { GameModule } from "../../games/contract";
import { t } from "../../i18n";
import { Button, Page } from "../../ui";
import { principlesOf } from "../principles/catalogue";
import { LinkTo } from "../principles/PrincipleLink";
import { GameTabs } from "./GameTabs";
import type { Topic } from "./parts";
import { topicsOf } from "./topics";
import "./rules.css";

export default function RulesPage({ args: [wanted = ""] }: PageProps) {
  const game = findGame(wanted) ?? (GAMES[0] as GameModule);
  return (
    <Page title={t("rules.title")} class={`rules ${game.name}-rules`}>
      <GameTabs page="rules" game={game} />
      <Opening game={game} />
      {topicsOf(game).map((topic) => (
        <Section key={topic.id} {...topic} game={game} />
      ))}
      <footer class="stack rules-credits">
        <h2>{t("rules.credits")}</h2>
        <p>{t(`rules.${game.name}.credit`)}</p>
        <p>{t("rules.unofficial")}</p>
        <p>{t("rules.rulingsAbout")}</p>
      </footer>
    </Page>
  );
}

function Opening({ game }: { game: GameModule }) {
  return (
    <section class="topic opening">
      <div class="topic-picture">
        <game.Cover />
      </div>
      <div class="stack">
        <h2>{game.title}</h2>
        <p>{t(`rules.${game.name}.lead`, game.usual)}</p>
        <p class="soft">{t("rules.players", { min: game.minPlayers, max: game.maxPlayers })}</p>
        <div class="row">
          <Button kind="go" icon="play" href={`#/new/${game.name}`}>
            {t("rules.play")}
          </Button>
          <Button icon="learn" href={`#/learn/${game.name}`}>
            {t("rules.learn")}
          </Button>
          <Button icon="hint" href={`#/principles/${game.name}`}>
            {t("principles.title")}
          </Button>
        </div>
      </div>
    </section>
  );
}

function Section({ id, Picture, rulings = [], link, game }: Topic & { game: GameModule }) {
  return (
    <section class="panel topic">
      <div class="topic-picture">
        <Picture />
      </div>
      <div class="stack">
        <h3>{t(`rules.${id}.title`)}</h3>
        <p>{t(`rules.${id}.text`, game.usual)}</p>
        {rulings.length > 0 && (
          <div class="rulings">
            <h4>{t("rules.rulings", { count: rulings.length })}</h4>
            <ul>
              {rulings.map((ruling) => (
                <li key={ruling}>{t(`rules.${id}.${ruling}`)}</li>
              ))}
            </ul>
          </div>
        )}
        {principlesOf(game.name)
          .filter(({ topic }) => topic === id)
          .map((principle) => (
            <LinkTo key={principle.id} game={game.name} id={principle.id} />
          ))}
        {link && (
          <Button icon="edit" href={link.href}>
            {t(link.label)}
          </Button>
        )}
      </div>
    </section>
  );
}
