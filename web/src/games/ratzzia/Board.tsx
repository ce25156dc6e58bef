import { useRef } from "preact/hooks";
import { t } from "../../i18n";
import { classes } from "../../ui";
import { Cards } from "./board/Cards";
import { HINT_LABEL_ID } from "./board/Control";
import { Families } from "./board/Families";
import { Motion } from "./board/Motion";
import { Shelves } from "./board/Shelves";
import { useKeyboard } from "./keyboard";
import { PlayContext, type Props, usePlayState } from "./play";
import { useSounds } from "./timing";
import { Tray } from "./tray/Tray";
import "./styles/board.css";
import "./styles/column.css";
import "./styles/families.css";
import "./styles/tray.css";
import "./styles/short.css";
import "./styles/captioned.css";
import "./styles/motion.css";

export function Board(props: Props) {
  const play = usePlayState(props);
  const root = useRef<HTMLDivElement>(null);
  useKeyboard(root, play);
  useSounds(props);
  return (
    <PlayContext.Provider value={play}>
      <div class="rz" ref={root}>
        <div
          class={classes(
            "rz-table",
            props.captioned && "captioned",
            props.event?.type === "hunt" && "hunted",
          )}
        >
          <Families />
          <section class="rz-pantry" aria-label={t("ratzzia.pantry")}>
            <Shelves />
          </section>
          <Tray />
          <Motion />
        </div>
        <span id={HINT_LABEL_ID} hidden>
          {t("ratzzia.hinted")}
        </span>
        <Cards />
      </div>
    </PlayContext.Provider>
  );
}
