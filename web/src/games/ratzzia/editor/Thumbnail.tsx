import { PowerPicture, SpaceFace } from "../art";
import type { BoardData } from "./model";

export function Thumbnail({ board }: { board: BoardData }) {
  const height = Math.max(0, ...board.column.map(({ spaces }) => spaces.length));
  return (
    <svg
      class="saved-board-thumbnail"
      viewBox={`0 0 ${12 * board.column.length} ${10 * height + 12}`}
      aria-hidden="true"
    >
      {board.column.map(({ spaces, power }, index) => (
        <g key={index} transform={`translate(${12 * index} ${10 * height + 2})`}>
          {spaces.map(({ die }, level) => (
            <SpaceFace key={level} die={die} x={1} y={-10 * level} size={10} />
          ))}
          {power && <PowerPicture power={power} y={-10 * spaces.length - 2} size={12} />}
        </g>
      ))}
    </svg>
  );
}
