import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { Rabbit } from "../../art/Rabbit";
import { Badge } from "../../art/seats";
import { PlayedLike } from "../../coach/PlayedLike";
import { Working } from "../../coach/Working";
import { percent } from "../../coach/words";
import { GAMES, gameModule } from "../../games/catalogue";
import { hasMessage, t } from "../../i18n";
import { seatName } from "../../table/seats";
import { errorText } from "../../transport/errors";
import { Button, Choice, Loading, Page, Select } from "../../ui";
import { Callout } from "../common/Callout";
import { ConfirmDelete } from "../common/ConfirmDelete";
import { Meter } from "../common/Meter";
import { PrincipleLink } from "../principles/PrincipleLink";
import { costsOf, levelOf } from "./figures";
import { entries, forget, gamesOf, type Played, personOf, type Showing } from "./history";
import { puzzleLink, puzzlesOf } from "./puzzles";
import { Trend } from "./Trend";
import { useCatchUp } from "./useCatchUp";
import "./progress.css";

const CHARTED_GAMES = 20;
const PEOPLE_IN_A_ROW = 4;
/** Less would be shown as 0.0%. */
const LEAST_COST = 0.0005;

/** Outlives the page, so that coming back from a puzzle finds the same player. */
const chosen = signal<{ person?: string; game?: string }>({});

/** Everyone who has played here, as they last did. The latest comes first. */
function people(): Map<string, Showing> {
  const found = new Map<string, Showing>();
  for (const player of [...entries.value].reverse().flatMap(({ players }) => players)) {
    if (!found.has(personOf(player))) found.set(personOf(player), player);
  }
  return found;
}

export default function ProgressPage() {
  const { work, error, retry } = useCatchUp();
  const everyone = people();
  const working = work && work.done < work.count;
  return (
    <Page title={t("progress.title")} back="#/games" class="progress">
      {error ? (
        <Callout tone="bad" role="alert">
          <p>{errorText(error)}</p>
          <Button icon="again" onClick={retry}>
            {t("app.retry")}
          </Button>
        </Callout>
      ) : (
        working && (
          <Working text={t("progress.working", { count: work.count })} share={work.done / work.count} />
        )
      )}
      {entries.refused.value && <Callout tone="note">{t("progress.unsaved")}</Callout>}
      {everyone.size > 0 && <People everyone={everyone} />}
      {everyone.size === 0 && !error && !working && (work ? <Nobody /> : <Loading />)}
    </Page>
  );
}

function Nobody() {
  return (
    <div class="notice-screen">
      <Rabbit avatar={1} size={150} />
      <p>{t("progress.none")}</p>
      <Button kind="go" big icon="play" href="#/">
        {t("rules.play")}
      </Button>
    </div>
  );
}

function People({ everyone }: { everyone: Map<string, Showing> }) {
  const [forgetting, setForgetting] = useState(false);
  const options = [...everyone].map(([value, player]) => ({
    value,
    label: seatName(player),
    isName: true,
    picture: <Badge avatar={player.avatar} size={28} />,
  }));
  const { value: person = "", label: name = "" } =
    options.find(({ value }) => value === chosen.value.person) ?? options[0] ?? {};
  const lastPlayed = (game: string) => gamesOf(person, game).at(-1)?.ended ?? 0;
  const kinds = GAMES.filter((each) => lastPlayed(each.name) > 0);
  const latest = [...kinds].sort((a, b) => lastPlayed(b.name) - lastPlayed(a.name))[0];
  const game = (kinds.find((each) => each.name === chosen.value.game) ?? latest)?.name ?? "";
  const games = gamesOf(person, game);
  const choose = (change: typeof chosen.value) => {
    chosen.value = { ...chosen.value, ...change };
  };
  const picker = {
    label: t("review.player"),
    options,
    value: person,
    onChange: (person: string) => choose({ person }),
  };
  return (
    <>
      <div class="progress-pickers">
        {options.length > PEOPLE_IN_A_ROW ? (
          <Select icon="person" {...picker} />
        ) : (
          <Choice hideLabel {...picker} />
        )}
        {kinds.length > 1 && (
          <Choice
            hideLabel
            label={t("progress.game")}
            options={kinds.map(({ name, title, Figure }) => ({
              value: name,
              label: title,
              picture: <Figure avatar={0} />,
            }))}
            value={game}
            onChange={(game) => choose({ game })}
          />
        )}
      </div>
      <div class="progress-columns">
        <Puzzles game={game} games={games} />
        <Trend games={games.slice(-CHARTED_GAMES)} />
        <div class="stack">
          <Costs name={name} game={game} games={games.slice(-CHARTED_GAMES)} />
          <Button kind="quiet" icon="trash" onClick={() => setForgetting(true)}>
            {t("progress.forget", { name })}
          </Button>
        </div>
      </div>
      {forgetting && (
        <ConfirmDelete
          title={t("progress.forget", { name })}
          text={t("progress.forgetText")}
          onDelete={() => forget(person)}
          onClose={() => setForgetting(false)}
        />
      )}
    </>
  );
}

function Puzzles({ game, games }: { game: string; games: readonly Played[] }) {
  const { title, Cover } = gameModule(game);
  const puzzles = puzzlesOf(games);
  const [first] = puzzles;
  const solved = puzzles.filter((puzzle) => puzzle.solved).length;
  return (
    <section class="panel stack">
      <div class="progress-cover" role="img" aria-label={title}>
        <Cover />
      </div>
      <h2>{t("progress.puzzles")}</h2>
      <p>{first ? t("progress.solved", { solved, count: puzzles.length }) : t("progress.noPuzzles")}</p>
      {first && <Meter to={solved / puzzles.length} colour="var(--meadow)" />}
      {first && (
        <Button kind="go" icon="learn" href={puzzleLink(first)}>
          {t("progress.solve")}
        </Button>
      )}
    </section>
  );
}

function Costs({ name, game, games }: { name: string; game: string; games: readonly Played[] }) {
  // Games that an earlier release counted have only the kinds of decision.
  const by = games.some(({ ideas }) => ideas) ? "ideas" : "costs";
  const keyOf = (each: string) => (by === "ideas" ? `progress.idea.${each}` : `progress.kind.${each}`);
  const costs = costsOf(games, by).filter((each) => each.cost >= LEAST_COST && hasMessage(keyOf(each.name)));
  const [most, level] = [costs[0], levelOf(games)];
  if (!most) return level ? <PlayedLike name={name} level={level} /> : null;
  return (
    <section class="panel stack progress-costs">
      <h2>{t("progress.costs")}</h2>
      <table class="meters">
        <tbody>
          {costs.map(({ name, cost }, rank) => (
            <tr key={name}>
              <th scope="row">{t(keyOf(name))}</th>
              <td>
                <Meter to={cost / most.cost} colour={rank === 0 ? "var(--carrot)" : undefined} />
              </td>
              <td>{percent(cost, { digits: 1 })}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="soft">{t("progress.costsMeaning")}</p>
      {by === "ideas" && <PrincipleLink game={game} idea={most.name} />}
      {level && <PlayedLike name={name} level={level} />}
    </section>
  );
}
