import { useState } from "preact/hooks";
import { navigate } from "../../../app/router";
import { Lesson } from "../../../coach/Lesson";
import { useWaiting } from "../../../coach/readiness";
import { t } from "../../../i18n";
import { Callout } from "../../../pages/common/Callout";
import { saveFile } from "../../../pages/common/files";
import { firstPlan } from "../../../pages/setup/plan";
import { errorText } from "../../../transport/errors";
import type { Problem } from "../../../transport/wire";
import { Button, classes, Page, Toggle } from "../../../ui";
import { gameModule } from "../../catalogue";
import { boardName, type SavedBoard, savedBoards } from "../savedBoards";
import { Balance } from "./Balance";
import { BoardGrid } from "./BoardGrid";
import { PlayButton } from "./BoardList";
import { faultyLane, faultySpace, useCheck } from "./check";
import { Stepper, TextField } from "./fields";
import { Inspector } from "./Inspector";
import { nearestSpot, type Spot, START_FOOD, sameSpot } from "./model";
import { Preview } from "./Preview";
import { SendButton } from "./Send";
import { type Draft, useDraft } from "./useDraft";
import { faultIn, spotName, verdictOn } from "./words";

/** The bots start on a board once it has stood still for this long. */
const TYPING_PAUSE_MS = 2500;

export function Editor({ saved }: { saved: SavedBoard }) {
  const draft = useDraft(saved);
  const checked = useCheck(saved);
  const lane = faultyLane(checked.problem ?? checked.refusals?.[0]);
  const fault = lane === null ? null : { lane, space: faultySpace(checked.problem) };
  const game = gameModule("ratzzia");
  const waiting = useWaiting(
    saved.toml ? { game: game.name, board: saved.toml, players: firstPlan(game).length } : null,
    TYPING_PAUSE_MS,
  );
  const undo = <Button icon="undo" label={t("editor.undo")} disabled={!draft.canUndo} onClick={draft.undo} />;
  return (
    <Page title={boardName(saved.id)} back="#/boards" wide class="editor" actions={undo}>
      <Status
        checked={checked}
        fault={fault}
        onShow={(spot) => draft.select(nearestSpot(draft.board, spot))}
      />
      <div class="workbench">
        <BoardGrid draft={draft} fault={fault} />
        <Inspector draft={draft} problem={sameSpot(fault, draft.spot) ? checked.problem : null} />
        <div class="stack workbench-help soft">
          <p>{t("editor.help")}</p>
          <p class="keyboard-help">{t("editor.keys")}</p>
        </div>
      </div>
      <Actions saved={saved} />
      {waiting && <Lesson game={game} waiting={waiting} />}
      <div class="editor-extras">
        <HouseRules draft={draft} problem={fault ? null : checked.problem} />
        <Balance toml={saved.toml} columns={saved.data.column} />
      </div>
    </Page>
  );
}

interface StatusProps {
  checked: ReturnType<typeof useCheck>;
  fault: Spot | null;
  onShow: (spot: Spot) => void;
}

function Status({ checked, fault, onShow }: StatusProps) {
  const { problem, error, retry } = checked;
  const refused = savedBoards.refused.value;
  const verdict = refused ? t("editor.unsaved") : t("editor.fine");
  const said = refused && !problem ? null : verdictOn(checked);
  const bad = Boolean(said || error || refused);
  return (
    <div class={classes("workbench-status", bad && "bad")}>
      <Callout tone={bad ? "bad" : "good"} role="status">
        {fault && problem && <strong>{spotName(fault)}: </strong>}
        {said ?? (error ? errorText(error) : verdict)}
      </Callout>
      {fault && problem && <Button icon="eye" label={t("editor.show")} onClick={() => onShow(fault)} />}
      {error !== undefined && <Button icon="again" label={t("app.retry")} onClick={retry} />}
    </div>
  );
}

function Actions({ saved }: { saved: SavedBoard }) {
  const [previewing, setPreviewing] = useState(false);
  const { toml, data } = saved;
  const fileName = `${data.name.replace(/[^\p{L}\p{N}]+/gu, " ").trim() || "board"}.toml`;
  return (
    <div class="row editor-actions">
      <PlayButton board={saved} />
      <Button icon="eye" disabled={!toml} onClick={() => setPreviewing(true)}>
        {t("editor.preview")}
      </Button>
      <SendButton board={saved} />
      <Button icon="download" disabled={!toml} onClick={() => toml && saveFile(fileName, toml)}>
        {t("games.export")}
      </Button>
      <Button icon="print" disabled={!toml} onClick={() => navigate(`#/boards/${saved.id}/print`)}>
        {t("editor.print")}
      </Button>
      {previewing && toml && <Preview toml={toml} onClose={() => setPreviewing(false)} />}
    </div>
  );
}

function HouseRules({ draft: { board, edit }, problem }: { draft: Draft; problem?: Problem | null }) {
  const food = board.start_food ?? START_FOOD;
  const setFood = (seat: number, amount: number) =>
    edit({ ...board, start_food: food.map((old, at) => (at === seat ? amount : old)) }, `food ${seat}`);
  const stepper = (key: "goal" | "dice" | "candy_dice", label: string, min: number) => (
    <Stepper
      label={label}
      min={min}
      value={board[key]}
      fault={faultIn(problem, key)}
      onChange={(value) => edit({ ...board, [key]: value }, key)}
    />
  );
  return (
    <section class="panel stack">
      <h2>{t("editor.rules")}</h2>
      <TextField
        label={t("editor.name")}
        value={board.name}
        fault={faultIn(problem, "name")}
        onChange={(name) => edit({ ...board, name }, "name")}
      />
      <div class="house-numbers">
        {stepper("goal", t("editor.goal"), 1)}
        {stepper("dice", t("editor.dice"), 1)}
        {stepper("candy_dice", t("editor.candy"), 0)}
      </div>
      <fieldset class="choice">
        <legend>{t("editor.startFood")}</legend>
        <div class="house-numbers">
          {food.map((amount, seat) => (
            <Stepper
              key={seat}
              label={t("setup.seat", { number: seat + 1 })}
              value={amount}
              fault={amount > Number(problem?.params.high) ? faultIn(problem, "start_food") : undefined}
              onChange={(value) => setFood(seat, value)}
            />
          ))}
        </div>
      </fieldset>
      <Toggle
        label={t("rules.nudge.title")}
        note={t("editor.nudge")}
        checked={board.nudge}
        onChange={(nudge) => edit({ ...board, nudge })}
      />
    </section>
  );
}
