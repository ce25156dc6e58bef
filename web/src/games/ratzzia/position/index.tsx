import "./shelves.css";
import { t } from "../../../i18n";
import type { EditorProps, PositionEditor } from "../../../pages/position/contract";
import { Counts, SeatChoice, Throw } from "../../../pages/position/parts";
import { Toggle } from "../../../ui";
import { Die, Food, Sack } from "../art";
import { listBoards } from "../savedBoards";
import type { View } from "../view";
import { Shelves } from "./Shelves";
import { carried, type Draft, parse, stepOf, turnOf, write } from "./words";

function Editor({ game, words, view, seats, onChange }: EditorProps<View>) {
  const now = parse(words);
  const change = (changed: Partial<Draft>) => onChange(write({ ...now, ...changed }));
  const { faces, flags } = turnOf(now.step);
  const toggle = (flag: string, label: string) => (
    <Toggle
      label={label}
      checked={flags.includes(flag)}
      onChange={(on) => {
        // Only the cat takes a die without ending the chance to reroll, and that is the rarer case.
        const others = flags.replace(flag, "").replace(on ? "r" : "-", "");
        change({ step: stepOf(faces, on ? others + flag : others) });
      }}
    />
  );
  const counts = [
    ["food", t("position.food"), <Food key="food" size={28} />],
    ["scores", t("position.sack", { goal: view.board.goal }), <Sack key="sack" size={28} />],
    ["candy", t("position.candy"), <Die key="candy" face={null} candy size={28} />],
  ] as const;
  return (
    <>
      <Shelves game={game} view={view} seats={seats} rows={now.rows} onChange={(rows) => change({ rows })} />
      <section class="panel stack">
        {counts.map(([key, label, picture]) => (
          <Counts
            key={key}
            label={label}
            picture={picture}
            seats={seats}
            values={now[key]}
            onChange={(values) => change({ [key]: values })}
          />
        ))}
        <SeatChoice
          label={t("position.turn")}
          game={game}
          seats={seats}
          value={now.active}
          onChange={(active) => change({ active })}
        />
        <Throw
          sides={6}
          avatar={now.active}
          step={now.step[0]}
          faces={faces}
          onChange={(rolled) => change({ step: stepOf(rolled, flags) })}
        />
        {toggle("p", t("position.placed"))}
        {now.step[0] === "place" && toggle("r", t("position.may_reroll"))}
        {now.step[0] === "place" && view.board.nudge && toggle("n", t("position.nudged"))}
      </section>
    </>
  );
}

const editor: PositionEditor<View> = { Editor, carried, boards: listBoards };

export default editor;
