import { stored } from "../../app/storage";
import type { Params } from "../../i18n";
import { call } from "../../transport";
import { ApiError } from "../../transport/errors";
import type { TableOptions } from "../contract";
import { Food, Sack } from "./art";
import { tokens } from "./art/Food";
import { BoardPicker } from "./BoardPicker";
import { findBoard, playableBoard } from "./savedBoards";

/** A built-in board or one from the editor, and the house rules on top of it. Null keeps the board's own. */
export interface BoardChoice {
  id: string | null;
  goal: number | null;
  nudge: boolean | null;
}

/** The taps from no head start to the goal. */
const HEAD_STARTS = 5;

const lastBoard = stored("board", 1, (data) => (typeof data === "string" ? data : null));

function goalOf(choice: BoardChoice): number {
  return choice.goal ?? playableBoard(choice.id).goal;
}

function FilledSack({ score }: { score: number }) {
  return (
    <span class="filled-sack">
      <Sack size={40} />
      {tokens(score)
        .slice(0, 5)
        .map((kind, at) => (
          <Food key={at} kind={kind} size={28} />
        ))}
    </span>
  );
}

function Picker({ value, onChange }: { value: BoardChoice; onChange: (value: BoardChoice) => void }) {
  function pick(id: string) {
    lastBoard.set(id);
    onChange({ ...value, id });
  }
  return <BoardPicker id={value.id} onChange={pick} />;
}

async function refusal({ id }: BoardChoice, players: number): Promise<ApiError | undefined> {
  const own = findBoard(playableBoard(id).id);
  const { refusals = [] } = own ? await call("checkBoard", own.data) : {};
  const found = refusals.find(({ params }) => params.players === players);
  return found && new ApiError(found.code, 422, found.params as Params, found.detail);
}

export const options: TableOptions<BoardChoice> = {
  initial(query, unfinished) {
    if (query.has("board")) lastBoard.set(query.get("board"));
    return { goal: null, nudge: null, ...unfinished, id: lastBoard.peek() };
  },
  Pictures: Picker,
  looks: { goal: { icon: "trophy" }, nudge: { icon: "again", note: "setup.nudge_note" } },
  headStart: {
    step: (choice) => Math.ceil(goalOf(choice) / HEAD_STARTS),
    allows: (scores, choice) => Math.max(...scores) < goalOf(choice),
    Picture: FilledSack,
  },
  refusal,
  fields: (choice) => ({ board: playableBoard(choice.id).source }),
};
