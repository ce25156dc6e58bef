import "./setup.css";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Preparing } from "../../app/Preparing";
import { navigate, type PageProps } from "../../app/router";
import { playSound, say } from "../../audio";
import { Lesson } from "../../coach/Lesson";
import { useWaiting } from "../../coach/readiness";
import { gameModule } from "../../games/catalogue";
import type { GameModule } from "../../games/contract";
import { HOUSE_RULES } from "../../games/wire";
import { t } from "../../i18n";
import { createTable } from "../../table/state/create";
import { errorText } from "../../transport/errors";
import type { NewSeat } from "../../transport/wire";
import { Button, Icon, Page, Removed, Toggle, useAction, useLoad } from "../../ui";
import { Callout } from "../common/Callout";
import { HeadStart } from "./HeadStart";
import { chosenRules, HouseRules } from "./HouseRules";
import { FigurePicker } from "./pickers";
import {
  AVATARS,
  firstPlan,
  hadRealDice,
  headStarts,
  type PlannedSeat,
  rememberPlan,
  withChange,
  withNewSeat,
} from "./plan";
import { SeatCard } from "./SeatCard";
import { type SharedSettings, TableSettings } from "./TableSettings";
import { useRemovals } from "./useRemovals";

const USUAL_SETTINGS: SharedSettings = { hints: true, win_bar: false, turn_seconds: null };

interface Choices {
  seats: PlannedSeat[];
  realDice: boolean;
  shared: SharedSettings;
  chosen: unknown;
  showsMore: boolean;
}

/** Each game's set-up as it was left, so that a visit to another page loses nothing. */
const unfinished = new Map<string, Choices>();

function newSeat({ kind, avatar, name, level }: PlannedSeat): NewSeat {
  if (kind === "human") return { kind, avatar, name: name.trim() || null };
  return kind === "bot" ? { kind, avatar, level } : { kind, avatar };
}

interface PlayersProps {
  game: GameModule;
  seats: PlannedSeat[];
  /** The game's own options. */
  chosen: unknown;
  onChange: (seats: PlannedSeat[]) => void;
}

function SeatHeadStart({ game, seats, chosen, onChange, index }: PlayersProps & { index: number }) {
  const rule = game.options?.headStart;
  if (!rule) return null;
  const scores = headStarts(seats, rule, chosen);
  const [score, step] = [scores[index] ?? 0, rule.step(chosen)];
  const withScore = (mine: number) => scores.map((old, seat) => (seat === index ? mine : old));
  const give = (count: number) => {
    playSound("hop");
    void say(t(`setup.head_start_spoken.${game.name}`, { count }));
    onChange(seats.map((seat, at) => ({ ...seat, headStart: withScore(count)[at] })));
  };
  return (
    <HeadStart
      score={score}
      onLess={() => give(Math.max(0, score - step))}
      onMore={rule.allows(withScore(score + step), chosen) ? () => give(score + step) : undefined}
    >
      <rule.Picture score={score} />
    </HeadStart>
  );
}

function Players({
  game,
  seats,
  chosen,
  onChange,
  children,
}: PlayersProps & { children: ComponentChildren }) {
  const mine = Math.max(
    0,
    seats.findIndex((seat) => seat.kind === "human"),
  );
  const change = (index: number, changed: Partial<PlannedSeat>) =>
    onChange(withChange(seats, index, changed));
  const { places, remove, putBack, forget } = useRemovals(seats, onChange);
  const add = () => {
    forget();
    onChange(withNewSeat(seats, "human"));
  };
  const nextFigure = (avatar: number) => {
    const following = AVATARS.map((step) => (avatar + 1 + step) % AVATARS.length);
    return following.find((free) => seats.every((seat) => seat.avatar !== free)) ?? following[0];
  };
  return (
    <>
      <FigurePicker
        game={game}
        avatars={AVATARS}
        value={seats[mine]?.avatar ?? 0}
        onChange={(avatar) => change(mine, { avatar })}
      />
      {children}
      <section class="seat-cards" aria-label={t("setup.players")}>
        {places.map(({ seat, index, isRemoved }, place) => {
          const card = (
            <SeatCard
              key={place}
              game={game}
              number={index + 1}
              seat={seat}
              onChange={(changed) => change(index, changed)}
              onNextFigure={() => change(index, { avatar: nextFigure(seat.avatar) })}
              onRemove={seats.length > game.minPlayers ? () => remove(place) : undefined}
            >
              <SeatHeadStart game={game} seats={seats} chosen={chosen} onChange={onChange} index={index} />
            </SeatCard>
          );
          if (!isRemoved) return card;
          const name =
            (seat.kind === "human" && seat.name.trim()) || t("seat.avatar", { avatar: seat.avatar });
          return (
            <Removed key={place} words={t("setup.removed", { name })} onUndo={() => putBack(place)}>
              {card}
            </Removed>
          );
        })}
        {seats.length < game.maxPlayers && (
          <Button class="seat-add" icon="plus" onClick={add}>
            {t("setup.add")}
          </Button>
        )}
      </section>
    </>
  );
}

/** #/new/GAME, with ?board=ID for a board from the editor. As it opens, it is ready to play. */
export default function Setup({ args: [name = ""], query }: PageProps) {
  const game = gameModule(name);
  const { options, Settings } = game;
  const [left] = useState(unfinished.get(name));
  const [seats, setSeats] = useState(() => left?.seats ?? firstPlan(game));
  const [realDice, setRealDice] = useState(() => left?.realDice ?? hadRealDice(game));
  const [shared, setShared] = useState(left?.shared ?? USUAL_SETTINGS);
  const [chosen, setChosen] = useState(() => options?.initial(query, left?.chosen));
  const [showsMore, setShowsMore] = useState(left?.showsMore ?? false);
  useLayoutEffect(() => {
    unfinished.set(name, { seats, realDice, shared, chosen, showsMore });
  }, [seats, realDice, shared, chosen, showsMore]);
  const { data: refusal } = useLoad(
    async () => options?.refusal?.(chosen, seats.length),
    [chosen, seats.length],
  );
  const rules = chosenRules(HOUSE_RULES[game.name], chosen);
  const fields = { ...options?.fields?.(chosen), ...rules };
  const waiting = useWaiting(fields.board ? { game: game.name, players: seats.length, ...fields } : null);
  const [start, starting] = useAction(async () => {
    const from = location.hash;
    const scores = options ? headStarts(seats, options.headStart, chosen) : [];
    const id = await createTable({
      game: game.name,
      seats: seats.map((seat, index) => ({ ...newSeat(seat), head_start: scores[index] })),
      settings: { ...shared, dice: realDice ? "typed" : "fair" },
      ...fields,
    });
    rememberPlan(game, seats, realDice);
    unfinished.delete(name);
    if (location.hash === from) navigate(`#/t/${id}`, { replace: true });
  });
  useEffect(() => void say(t(`setup.spoken.${name}`)), [name]);

  if (starting) return <Preparing />;
  const inviting = seats.some((seat) => seat.kind === "open");
  const realDiceToggle = (
    <Toggle
      icon="dice"
      label={t("setup.real_dice")}
      note={t(realDice ? `setup.real_dice_how.${game.name}` : "setup.real_dice_note")}
      checked={realDice}
      onChange={setRealDice}
    />
  );
  return (
    <Page title={game.title} scenic class="setup">
      {/* A choice that is kept from last time must not hide under More options. */}
      {hadRealDice(game) && <div class="panel">{realDiceToggle}</div>}
      <Players game={game} seats={seats} chosen={chosen} onChange={setSeats}>
        {options?.Pictures && <options.Pictures value={chosen} onChange={setChosen} />}
      </Players>
      <details
        class="panel options"
        open={showsMore}
        onToggle={(event) => setShowsMore(event.currentTarget.open)}
      >
        <summary>
          <Icon name="settings" />
          <span>{t("setup.options")}</span>
          <Icon name="down" />
        </summary>
        <div class="options-columns">
          <div>
            {!hadRealDice(game) && realDiceToggle}
            <TableSettings value={shared} onChange={(change) => setShared({ ...shared, ...change })} />
          </div>
          <div class="options-game">
            <HouseRules
              rules={HOUSE_RULES[game.name]}
              looks={options?.looks}
              value={rules}
              onChange={(change) => setChosen({ ...Object(chosen), ...change })}
            />
            {Settings && <Settings />}
          </div>
        </div>
      </details>
      <div class="setup-go">
        {waiting?.waiting_for === "lesson" && <Lesson game={game} waiting={waiting} />}
        {refusal && (
          <Callout tone="bad" role="alert">
            {errorText(refusal)}
          </Callout>
        )}
        <Button big kind="go" icon={inviting ? "link" : "play"} disabled={Boolean(refusal)} onClick={start}>
          {inviting ? t("setup.invite") : t("setup.play")}
        </Button>
      </div>
    </Page>
  );
}
