import { useEffect, useId, useRef, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { Button, Choice } from "../../../ui";
import { PLAYER_COUNTS } from "./model";

interface FieldProps<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

/** Why the engine refuses the value, if it does. */
type Checked<T> = FieldProps<T> & { fault?: string };

function marks(id: string, fault: string | undefined) {
  return { id, "aria-invalid": Boolean(fault), "aria-describedby": fault && `${id}-fault` };
}

function Fault({ id, fault }: { id: string; fault?: string }) {
  const words = useRef<HTMLElement>(null);
  // The field that is being typed in is often the last thing above the keyboard.
  useEffect(() => {
    words.current?.closest(".entry:focus-within")?.scrollIntoView({ block: "nearest" });
  }, [fault]);
  return fault ? (
    <small ref={words} id={`${id}-fault`} class="entry-fault">
      {fault}
    </small>
  ) : null;
}

/** A whole number to type or to step. The engine says when it is too large. */
export function Stepper({ label, value, onChange, fault, min = 0 }: Checked<number> & { min?: number }) {
  const id = useId();
  const [emptied, setEmptied] = useState(false);
  const onInput = (input: HTMLInputElement) => {
    input.value = input.value.replace(/\D/g, "");
    setEmptied(input.value === "");
    if (input.value) onChange(Number(input.value));
  };
  return (
    <div class="entry stepper">
      <label for={id}>{label}</label>
      <Button
        icon="minus"
        label={t("editor.less", { label })}
        onClick={() => onChange(Math.max(min, value - 1))}
      />
      <input
        {...marks(id, fault)}
        class="input"
        inputMode="numeric"
        maxLength={4}
        value={emptied ? "" : value}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => onInput(event.currentTarget)}
        onBlur={() => setEmptied(false)}
      />
      <Button icon="plus" label={t("editor.more", { label })} onClick={() => onChange(value + 1)} />
      <Fault id={id} fault={fault} />
    </div>
  );
}

export function TextField({
  label,
  value,
  onChange,
  fault,
  autofocus,
}: Checked<string> & { autofocus?: boolean }) {
  const id = useId();
  return (
    <div class="entry">
      <label for={id}>{label}</label>
      <input
        {...marks(id, fault)}
        class="input"
        autofocus={autofocus}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <Fault id={id} fault={fault} />
    </div>
  );
}

export function Select<T>({ label, value, onChange, options }: FieldProps<T> & { options: [T, string][] }) {
  const id = useId();
  const pick = (index: number) => options[index] && onChange(options[index][0]);
  return (
    <div class="entry">
      <label for={id}>{label}</label>
      <select id={id} class="input" onChange={(event) => pick(event.currentTarget.selectedIndex)}>
        {options.map(([option, text]) => (
          <option key={text} selected={option === value}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

export function PlayerCount(props: Omit<FieldProps<number>, "label">) {
  const options = PLAYER_COUNTS.map((value) => ({ value, label: String(value) }));
  return <Choice label={t("editor.players")} options={options} {...props} />;
}
