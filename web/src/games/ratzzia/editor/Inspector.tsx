import { t } from "../../../i18n";
import type { Problem } from "../../../transport/wire";
import { Button, Choice } from "../../../ui";
import { SpaceFace } from "../art";
import type { Power } from "../view";
import { ColumnsBelow } from "./ColumnsBelow";
import { Select, Stepper, TextField } from "./fields";
import * as model from "./model";
import type { Draft } from "./useDraft";
import { faultIn, spotName, wantName } from "./words";

interface Props {
  draft: Draft;
  /** The engine's, if it lies on the selected spot. */
  problem?: Problem | null;
}

/** The fields of the selected space or column, and buttons that walk through the whole board. */
export function Inspector({ draft, problem }: Props) {
  const { board, spot, select, remove, hasJustRemoved } = draft;
  const { lane, space } = spot;
  return (
    <section class="panel inspector">
      <ColumnsBelow draft={draft} />
      <div class="inspector-head">
        <h2 aria-live="polite">{hasJustRemoved ? t("editor.removed") : spotName(spot)}</h2>
        {hasJustRemoved && <Button icon="undo" label={t("editor.putBack")} onClick={draft.undo} />}
        <Button
          kind="quiet"
          icon="trash"
          label={t("editor.remove", { place: spotName(spot) })}
          disabled={hasJustRemoved}
          onClick={remove}
        />
        <Button
          icon="back"
          label={t("editor.previous")}
          onClick={() => select(model.stepSpot(board, spot, -1))}
        />
        <Button
          kind="primary"
          icon="next"
          label={t("editor.next")}
          onClick={() => select(model.stepSpot(board, spot, 1))}
        />
      </div>
      {space === null ? (
        <ColumnFields draft={draft} problem={problem} index={Number(lane)} />
      ) : (
        <SpaceFields draft={draft} problem={problem} index={space} />
      )}
    </section>
  );
}

function FoodField({ draft: { board, spot, edit }, problem, label }: Props & { label: string }) {
  return (
    <Stepper
      label={label}
      fault={faultIn(problem, "food")}
      value={model.foodAt(board, spot)}
      onChange={(food) => edit(model.setFood(board, spot, food))}
    />
  );
}

function SpaceFields({ draft, problem, index }: Props & { index: number }) {
  const { board, spot, edit } = draft;
  const space = model.spacesOf(board, spot.lane)[index];
  if (!space) return null;
  const change = (fields: Partial<model.Space>) => edit(model.editSpace(board, spot.lane, index, fields));
  const wants = model.WANTS.filter((want) => spot.lane !== "cat" || typeof want === "string");
  return (
    <div class="space-fields">
      <Choice
        hideLabel
        label={t("editor.die")}
        options={wants.map((value) => ({
          value,
          label: wantName(value),
          picture: <SpaceFace die={value} />,
        }))}
        value={space.die}
        onChange={(die) => change({ die })}
      />
      {spot.lane !== "cat" && <FoodField draft={draft} problem={problem} label={t("editor.food")} />}
      <Select
        label={t("editor.inPlay")}
        options={model.PLAYER_COUNTS.map((players) => [players, t("editor.from", { players })])}
        value={space.players ?? 2}
        onChange={(players) => change({ players })}
      />
    </div>
  );
}

function ColumnFields({ draft, problem, index }: Props & { index: number }) {
  const { board, edit, select } = draft;
  const column = board.column[index];
  if (!column) return null;
  const move = (to: number) => {
    if (!board.column[to]) return;
    edit(model.moveColumn(board, index, to));
    select({ lane: to, space: null });
  };
  const powers = model.POWERS.map((power): [Power, string] => [power, t(`ratzzia.power.${power}`)]);
  return (
    <div class="column-fields">
      <Select
        label={t("editor.power")}
        options={[[undefined, t("editor.noPower")], ...powers]}
        value={column.power}
        onChange={(power) => edit(model.editColumn(board, index, { power }))}
      />
      <FoodField draft={draft} problem={problem} label={t("editor.foodAbove")} />
      <TextField
        label={t("editor.columnName")}
        value={column.name ?? column.id}
        fault={faultIn(problem, "id", "duplicate_id", "name")}
        onChange={(name) => edit(model.renameColumn(board, index, name), `name ${index}`)}
      />
      <div class="row">
        <Button icon="left" label={t("editor.moveLeft")} onClick={() => move(index - 1)} />
        <Button icon="right" label={t("editor.moveRight")} onClick={() => move(index + 1)} />
      </div>
    </div>
  );
}
