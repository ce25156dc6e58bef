import "./pickers.css";
import { useId } from "preact/hooks";
import { site } from "../../app/site";
import { playSound, say } from "../../audio";
import type { GameModule } from "../../games/contract";
import { t } from "../../i18n";
import type { Level } from "../../transport/wire";
import { Choice, classes, Icon } from "../../ui";
import { Stars } from "../common/Stars";
import { LEVELS } from "./plan";

interface FigurePickerProps {
  game: GameModule;
  avatars: readonly number[];
  value: number;
  onChange: (avatar: number) => void;
}

/** The figures stand in a row, and the chosen one steps forward. */
export function FigurePicker({ game, avatars, value, onChange }: FigurePickerProps) {
  const group = useId();
  function pick(avatar: number) {
    playSound("hop");
    void say(t("seat.avatar", { avatar }));
    onChange(avatar);
  }
  return (
    <fieldset class={`figures ${game.name}`}>
      <legend>{t(`setup.pick.${game.name}`)}</legend>
      <div class="figures-row">
        {avatars.map((avatar) => (
          <label key={avatar} class={classes("figure", avatar === value && "chosen")}>
            <input
              type="radio"
              name={group}
              aria-label={t("seat.avatar", { avatar })}
              checked={avatar === value}
              onChange={() => pick(avatar)}
            />
            <span class="figure-art">
              <game.Figure avatar={avatar} />
            </span>
            {avatar === value && <Icon name="check" />}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function LevelPicker({ value, onChange }: { value: Level | null; onChange: (level: Level) => void }) {
  const options = LEVELS.map((level) => ({
    value: level,
    label: t(`level.${level}`),
    picture: <Stars level={level} />,
  }));
  return (
    <Choice<Level>
      hideLabel
      label={t("setup.level")}
      options={options}
      value={value ?? "medium"}
      onChange={onChange}
    />
  );
}

export function NameField({ value, onChange }: { value: string; onChange: (name: string) => void }) {
  return (
    <input
      class="input"
      dir="auto"
      autocomplete="off"
      autocapitalize="words"
      maxLength={site.value?.name_length}
      aria-label={t("setup.name")}
      placeholder={t("setup.name")}
      value={value}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}
