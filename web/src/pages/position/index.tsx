import "./position.css";
import { useRef, useState } from "preact/hooks";
import { navigate, type PageProps } from "../../app/router";
import { publicLink } from "../../app/site";
import type { Scene } from "../../coach/words";
import { findGame, GAMES, gameModule } from "../../games/catalogue";
import { hasMessage, type Params, t } from "../../i18n";
import { namelessSeats } from "../../table/seats";
import { FIRST_START_MS } from "../../table/state/create";
import { call } from "../../transport";
import type { PositionCheck, PositionDraft, Problem } from "../../transport/wire";
import { attempt, Button, Choice, copyText, Failure, Loading, Page, Select, toast, useLoad } from "../../ui";
import { Callout } from "../common/Callout";
import { Advice } from "./Advice";
import { hashOf } from "./address";
import type { PositionEditor } from "./contract";
import { PlayOn } from "./PlayOn";

const editors = import.meta.glob<PositionEditor>("../../games/*/position/index.tsx", {
  eager: true,
  import: "default",
});

/** After these, the words can't be shown on the board. */
const UNREADABLE = ["notation", "newer", "game", "players", "board"];

const show = (draft: PositionDraft) => navigate(hashOf(draft), { replace: true });

function Refusal({ problem: { params, detail }, scene }: { problem: Problem; scene: Scene }) {
  const [key, id] = [`position.bad.${params.reason}`, params.column];
  const column = typeof id === "string" ? scene.game.columnName?.(scene.view, id) : undefined;
  const words = { ...params, column, name: scene.seats[Number(params.seat)]?.name } as Params;
  const otherwise = UNREADABLE.includes(String(params.reason)) ? "error.bad_position" : "position.impossible";
  return (
    <Callout tone="bad" role="status">
      <p>{hasMessage(key) ? t(key, words) : t(otherwise)}</p>
      {!hasMessage(key) && <p lang="en">{detail}</p>}
    </Callout>
  );
}

interface SettingProps {
  draft: PositionDraft;
  editor: PositionEditor;
  onChange: (changed: Pick<PositionDraft, "players" | "board">) => void;
}

function Setting({ draft, editor, onChange }: SettingProps) {
  const { minPlayers, maxPlayers } = gameModule(draft.game);
  const counts = Array.from({ length: maxPlayers - minPlayers + 1 }, (_, at) => minPlayers + at);
  const known = editor.boards?.().map(({ name, source }) => ({ value: source, label: name })) ?? [];
  const isForeign = draft.board && !known.some(({ value }) => value === draft.board);
  const linked = isForeign ? [{ value: draft.board ?? "", label: t("position.linked_board") }] : [];
  return (
    <div class="position-setting">
      <Choice
        hideLabel
        label={t("position.game")}
        options={GAMES.map(({ name, title }) => ({ value: name, label: title }))}
        value={draft.game}
        onChange={(game) => show({ game, players: 2 })}
      />
      <Select
        icon="people"
        label={t("position.players")}
        options={counts.map((value) => ({ value, label: String(value) }))}
        value={draft.players ?? 2}
        onChange={(players) => onChange({ players })}
      />
      {draft.board && (
        <Select
          icon="list"
          label={t("setup.board")}
          options={[...known, ...linked]}
          value={draft.board}
          onChange={(board) => onChange({ board })}
        />
      )}
    </div>
  );
}

const checked = (draft: PositionDraft) => call("checkPosition", draft, { timeoutMs: FIRST_START_MS });

/** A position only names its board. The engine knows the built-in ones, and this device may have the others. */
async function checkedOnItsBoard(draft: PositionDraft, editor: PositionEditor): Promise<PositionCheck> {
  const check = await checked(draft);
  if (check.problem?.params.reason !== "board") return check;
  for (const { source } of editor.boards?.() ?? []) {
    const other = await checked({ ...draft, board: source });
    if (other.problem?.params.reason !== "board") return other;
  }
  return check;
}

/** The words that name the game, the players and the board, and then the rest. */
function parts(text: string, { board }: PositionCheck): [head: string[], words: string[]] {
  const [words, count] = [text.trim().toLowerCase().split(/\s+/), board ? 3 : 2];
  return [words.slice(0, count), words.slice(count)];
}

/** The engine's latest answer. It stays while a tap is checked, but not for other players or boards. */
function useCheck(asked: PositionDraft, editor: PositionEditor) {
  const key = hashOf(asked);
  const { data, error, reload } = useLoad(
    async () => ({ key, check: await checkedOnItsBoard(asked, editor) }),
    [key],
  );
  const kept = useRef<{ key: string; check: PositionCheck } | undefined>(undefined);
  if (data?.key === key) kept.current = data;
  const tapped = useRef("");
  const check = kept.current?.key === key || tapped.current === key ? kept.current?.check : undefined;
  function tap(draft: PositionDraft) {
    tapped.current = hashOf(draft);
    show(draft);
  }
  return { check, isCurrent: kept.current?.key === key, error, reload, tap };
}

export default function PositionPage({ args, query }: PageProps) {
  const game = gameModule(args[0] ?? GAMES[0]?.name ?? "");
  const editor = editors[`../../games/${game.name}/position/index.tsx`] as PositionEditor;
  const players = Math.min(game.maxPlayers, Math.max(game.minPlayers, Number(query.get("players")) || 0));
  const first = editor.firstWords && [game.name, `${players}p`, ...editor.firstWords(players)].join(" ");
  const text = query.get("p") ?? first ?? null;
  const board = query.get("board") ?? (text ? null : editor.boards?.()[0]?.source);
  const { check, isCurrent, error, reload, tap } = useCheck(
    { game: game.name, players, board, position: text },
    editor,
  );
  const [judged, setJudged] = useState<string | null>(null);
  const [playing, setPlaying] = useState(false);
  const title = t("position.title");
  if (!check) {
    return <Page title={title}>{error ? <Failure error={error} onRetry={reload} /> : <Loading />}</Page>;
  }

  const { view, problem } = check;
  const seats = namelessSeats(view.scores.length);
  const scene = { game, view, seats };
  const position = isCurrent ? check.position : null;
  const draft = { game: game.name, players: seats.length, board: check.board, position };
  const isUnreadable = isCurrent && UNREADABLE.includes(String(problem?.params.reason));
  const [head] = parts(check.start, check);
  const [, words] = parts((isUnreadable ? first : text) ?? check.start, check);
  const isJudged = position !== null && judged === position;

  function paste(typed: string) {
    const named = findGame(typed.trim().toLowerCase().split(/\s/)[0]) ?? game;
    show({ ...draft, game: named.name, board: named === game ? draft.board : null, position: typed.trim() });
  }

  async function carryOver(changed: Partial<PositionDraft>) {
    const blank = { ...draft, ...changed, position: null };
    if (!query.has("p")) return show(blank);
    const found = await checked(blank);
    const [newHead, start] = parts(found.start, found);
    show({ ...blank, position: [...newHead, ...editor.carried(words, start, blank.players)].join(" ") });
  }

  async function share() {
    const link = publicLink(hashOf(draft));
    if (await copyText(link)) toast(t("invite.copied"));
    else await navigator.share?.({ url: link }).catch(() => {});
  }

  return (
    <Page title={title} wide class="position-page">
      <Setting draft={draft} editor={editor} onChange={(changed) => attempt(carryOver(changed))} />
      <div class="position-editor">
        <editor.Editor
          game={game}
          words={words}
          view={view}
          judged={isJudged}
          seats={seats}
          onChange={(tapped) => tap({ ...draft, position: [...head, ...tapped].join(" ") })}
        />
      </div>
      <label class="position-text">
        <span>{t("position.text")}</span>
        <input
          class="input"
          spellcheck={false}
          autocapitalize="none"
          defaultValue={text ?? check.start}
          key={text}
          onChange={(event) => paste(event.currentTarget.value)}
        />
      </label>
      {isJudged && <Advice draft={draft} scene={scene} />}
      <div class="position-actions">
        {error !== undefined && <Failure error={error} onRetry={reload} />}
        {problem ? (
          <Refusal problem={problem} scene={scene} />
        ) : (
          <div class="row">
            <Button kind="primary" icon="hint" disabled={!position} onClick={() => setJudged(position)}>
              {t("position.ask")}
            </Button>
            <Button
              kind="go"
              icon="play"
              disabled={!position || view.winners.length > 0}
              onClick={() => setPlaying(true)}
            >
              {t("setup.play")}
            </Button>
            <Button icon="link" label={t("invite.copy")} disabled={!position} onClick={share} />
          </div>
        )}
      </div>
      {playing && position && (
        <PlayOn
          game={game}
          seats={seats}
          active={view.active}
          position={position}
          board={check.board}
          onClose={() => setPlaying(false)}
        />
      )}
    </Page>
  );
}
