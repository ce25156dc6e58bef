import "./home.css";
import { useState } from "preact/hooks";
import { host } from "#host";
import { SettingsForm } from "../../app/SettingsForm";
import { loadSite } from "../../app/site";
import { GAMES } from "../../games/catalogue";
import type { GameModule } from "../../games/contract";
import { t } from "../../i18n";
import { call } from "../../transport";
import { deletedGames, finishDeleting } from "../../transport/deleting";
import { deviceToken } from "../../transport/device";
import { errorText } from "../../transport/errors";
import { useFollowed } from "../../transport/useFollowed";
import { Button, Dialog, Icon, Note, Scenery, usePageTitle } from "../../ui";
import { useWaitingCount } from "../games/waitingCount";
import { Continue } from "./Continue";
import { Credits } from "./Credits";
import { Logo } from "./Logo";

async function latestTables() {
  await Promise.all([loadSite(), finishDeleting()]);
  return deviceToken.peek() || !host.hasServer ? (await call("list", {})).tables : [];
}

function GameBox({ game }: { game: GameModule }) {
  return (
    <section class="game-box">
      <div class="game-box-lid">
        <game.Cover />
      </div>
      <p class="game-box-count">{t("home.players", { min: game.minPlayers, max: game.maxPlayers })}</p>
      <div class="game-box-side">
        <div class="game-box-words">
          <h2>{game.title}</h2>
          <p class="soft">{t(`home.about.${game.name}`)}</p>
        </div>
        <Button icon="learn" href={`#/learn/${game.name}`} label={t("home.learn_game", { game: game.title })}>
          {t("home.learn")}
        </Button>
        <a
          class="game-box-play"
          href={`#/new/${game.name}`}
          aria-label={t("home.play", { game: game.title })}
        >
          <span class="button go icon-only">
            <Icon name="play" />
          </span>
        </a>
      </div>
    </section>
  );
}

export default function Home() {
  const [dialog, setDialog] = useState<"settings" | "credits" | null>(null);
  const { data, error, reload } = useFollowed(latestTables);
  const tables = data?.filter(({ id }) => !deletedGames.value.includes(id)) ?? [];
  const waiting = useWaitingCount(data);
  usePageTitle("Ratz", waiting);
  return (
    <main class="home">
      <Scenery />
      <header class="home-head">
        <Button icon="info" label={t("home.credits")} onClick={() => setDialog("credits")} />
        <h1>
          <Logo />
        </h1>
        <Button icon="settings" label={t("menu.settings")} onClick={() => setDialog("settings")} />
      </header>
      {error !== undefined && (
        <div class="home-trouble" role="alert">
          <Note icon="offline">{errorText(error)}</Note>
          <Button kind="primary" icon="again" label={t("app.retry")} onClick={reload} />
        </div>
      )}
      <div class="game-boxes">
        {GAMES.map((game) => (
          <GameBox key={game.name} game={game} />
        ))}
      </div>
      <Continue tables={tables} />
      <nav class="home-links" aria-label={t("home.more")}>
        {host.hasServer && (
          <Button icon="people" href="#/join">
            {t("home.join")}
          </Button>
        )}
        <Button icon="list" href="#/games" class="home-games">
          {t("home.games")}
          {waiting > 0 && (
            <span class="home-count" role="img" aria-label={t("games.count", { count: waiting })}>
              {waiting}
            </span>
          )}
        </Button>
        <Button icon="book" href="#/rules">
          {t("home.rules")}
        </Button>
        <Button icon="edit" href="#/boards">
          {t("home.boards")}
        </Button>
        <Button icon="hint" href="#/position">
          {t("position.link")}
        </Button>
      </nav>
      {host.Status && <host.Status />}
      {dialog && (
        <Dialog
          title={dialog === "settings" ? t("menu.settings") : t("home.credits")}
          onClose={() => setDialog(null)}
        >
          {dialog === "settings" ? <SettingsForm /> : <Credits />}
        </Dialog>
      )}
    </main>
  );
}
