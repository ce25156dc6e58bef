import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { Icon } from "../../../ui";
import type { Draft } from "./useDraft";

function countBelow(lane: number): number {
  const boxes = [...document.querySelectorAll(".lane:not(.cat)")].map((each) => each.getBoundingClientRect());
  const foot = boxes[lane]?.bottom ?? Infinity;
  return boxes.filter(({ top }) => top > foot).length;
}

/** Says how many columns stand on lower shelves than the selected one, since a phone's fields cover those. */
export function ColumnsBelow({ draft: { board, spot } }: { draft: Draft }) {
  const [count, setCount] = useState(0);
  useLayoutEffect(() => {
    const measure = () => setCount(countBelow(Number(spot.lane)));
    measure();
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, [board.column.length, spot.lane]);
  if (count === 0) return null;
  return (
    <span class="columns-below">
      <Icon name="down" />
      {t("editor.moreColumns", { count })}
    </span>
  );
}
