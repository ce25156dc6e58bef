import type { PageProps } from "../../app/router";
import { t } from "../../i18n";
import type { GameModule } from "../../table/contract";
import { GAMES, gameModule } from "../../table/games";
import { Button, classes, Page } from "../../ui";
import type { Topic } from "./parts";
import { RATZZIA } from "./ratzzia";
import { RUEBENRATZ } from "./ruebenratz";
import "./rules.css";

const TOPICS = new Map([
  ["ruebenratz", RUEBENRATZ],
  ["ratzzia", RATZZIA],
]);

export default function RulesPage({ args: [wanted = ""] }: PageProps) {
  const game = gameModule(TOPICS.has(wanted) ? wanted : "ruebenratz");
  return (
    <Page title={t("rules.title")} class={`rules ${game.name}-rules`}>
      <nav class="row rules-games" aria-label={t("rules.games")}>
        {GAMES.map(({ name, title, Figure }) => (
          <a
            key={name}
            class={classes("button", name === game.name && "primary")}
            href={`#/rules/${name}`}
            aria-current={name === game.name ? "page" : undefined}
          >
            <span>
              <Figure avatar={0} />
            </span>
            {title}
          </a>
        ))}
      </nav>
      <Opening game={game} />
      {TOPICS.get(game.name)?.map((topic) => (
        <Section key={topic.id} {...topic} />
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
        <p>{t(`rules.${game.name}.lead`)}</p>
        <p class="soft">{t("rules.players", { min: game.minPlayers, max: game.maxPlayers })}</p>
        <div class="row">
          <Button kind="go" icon="play" href={`#/new/${game.name}`}>
            {t("rules.play")}
          </Button>
          <Button icon="learn" href={`#/learn/${game.name}`}>
            {t("rules.learn")}
          </Button>
        </div>
      </div>
    </section>
  );
}

function Section({ id, Picture, rulings = [], link }: Topic) {
  return (
    <section class="panel topic">
      <div class="topic-picture">
        <Picture />
      </div>
      <div class="stack">
        <h3>{t(`rules.${id}.title`)}</h3>
        <p>{t(`rules.${id}.text`)}</p>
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
        {link && (
          <Button icon="edit" href={link.href}>
            {t(link.label)}
          </Button>
        )}
      </div>
    </section>
  );
}
