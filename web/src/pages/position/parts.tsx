import type { ComponentChildren } from "preact";
import { Die } from "../../art/Die";
import { Badge } from "../../art/seats";
import type { GameModule, Seat } from "../../games/contract";
import { t } from "../../i18n";
import { Button, Choice } from "../../ui";
import { seatOptions } from "../common/seatOptions";

/** Seats as the notation writes them. */
export const LETTERS = "abcde";

export const numbersIn = (word = "") => word.split(",").map((part) => Number(part) || 0);

export function withItem<T>(items: readonly T[], index: number, item: T): T[] {
  return items.map((old, at) => (at === index ? item : old));
}

/** A list as long as `usual`, which fills it up. */
export function refitted<T>(items: readonly T[], usual: readonly T[]): T[] {
  return usual.map((item, at) => items[at] ?? item);
}

/** Steps that taps can't set up. Each has a message. */
const PASTED_STEPS = ["flip", "stalk", "dice", "annie", "take", "steal", "pass", "over"];

interface CountsProps {
  label: string;
  picture: ComponentChildren;
  seats: readonly Seat[];
  values: readonly number[];
  onChange: (values: number[]) => void;
}

/** One amount for each seat. */
export function Counts({ label, picture, seats, values, onChange }: CountsProps) {
  return (
    <fieldset class="choice position-counts">
      <legend>
        {picture} {label}
      </legend>
      {seats.map(({ name, avatar }, seat) => {
        const [value, what] = [values[seat] ?? 0, `${label}, ${name}`];
        const set = (to: number) => onChange(withItem(values, seat, Math.max(0, Math.trunc(to) || 0)));
        return (
          <div key={avatar} class="position-count">
            <Badge avatar={avatar} size={26} />
            <Button
              icon="minus"
              label={`${what}: −1`}
              disabled={value === 0}
              onClick={() => set(value - 1)}
            />
            <input
              class="input"
              inputMode="numeric"
              maxLength={4}
              aria-label={what}
              value={value}
              onFocus={(event) => event.currentTarget.select()}
              onInput={(event) => set(Number(event.currentTarget.value))}
            />
            <Button icon="plus" label={`${what}: +1`} onClick={() => set(value + 1)} />
          </div>
        );
      })}
    </fieldset>
  );
}

interface SeatChoiceProps {
  label: string;
  game: GameModule;
  seats: readonly Seat[];
  value: number;
  onChange: (seat: number) => void;
}

export function SeatChoice({ game, seats, ...choice }: SeatChoiceProps) {
  return <Choice options={seatOptions(game, seats)} {...choice} />;
}

interface ThrowProps {
  sides: number;
  avatar?: number;
  /** As the notation writes it. */
  step?: string;
  faces: readonly number[];
  onChange: (faces: number[]) => void;
}

/** The dice that lie on the table. With none, the throw is still to come. */
export function Throw({ sides, avatar, step = "", faces, onChange }: ThrowProps) {
  return (
    <fieldset class="choice position-throw">
      <legend>{t("position.rolled")}</legend>
      <div class="position-dice">
        {Array.from({ length: sides }, (_, at) => at + 1).map((face) => (
          <button
            key={face}
            type="button"
            aria-label={t("position.add", { face })}
            onClick={() => onChange([...faces, face])}
          >
            <Die face={face} />
          </button>
        ))}
      </div>
      <div class="position-dice lying">
        {faces.length === 0 && (
          <span class="soft">
            {PASTED_STEPS.includes(step) ? t(`position.step.${step}`) : t("position.not_rolled")}
          </span>
        )}
        {faces.map((face, at) => (
          <button
            key={at}
            type="button"
            aria-label={`${t("position.remove")}: ${face}`}
            onClick={() => onChange(faces.filter((_, other) => other !== at))}
          >
            <Die face={face} avatar={avatar} />
          </button>
        ))}
      </div>
    </fieldset>
  );
}
