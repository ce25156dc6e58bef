import type { TableOptions } from "../../games/contract";
import type { HouseRule } from "../../games/wire";
import { t } from "../../i18n";
import { Select } from "../../ui";

type Value = number | boolean | null;
type Values = Record<string, Value>;

/** What was chosen for the whole table. A rule for each seat travels with the seat. */
export function chosenRules(rules: readonly HouseRule[], chosen: unknown): Values {
  const forAll = rules.filter(({ kind }) => kind !== "number per seat");
  return Object.fromEntries(forAll.map(({ name }) => [name, (chosen as Values | undefined)?.[name] ?? null]));
}

function choicesOf({ kind, choices, on_board }: HouseRule): { value: Value; label: string }[] {
  const own =
    kind === "switch"
      ? [true, false].map((value) => ({ value, label: t(value ? "setup.on" : "setup.off") }))
      : choices.map((value) => ({ value, label: String(value) }));
  return on_board ? [{ value: null, label: t("setup.as_on_board") }, ...own] : own;
}

interface HouseRulesProps extends Pick<TableOptions<unknown>, "looks"> {
  rules: readonly HouseRule[];
  value: Values;
  onChange: (change: Values) => void;
}

/** A menu for each house rule that the game declares and doesn't draw by itself. Its label is `setup.NAME`. */
export function HouseRules({ rules, looks, value, onChange }: HouseRulesProps) {
  function menu(rule: HouseRule) {
    const { name, on_board, usual } = rule;
    const look = looks?.[name];
    if (!(name in value) || look === "pictures") return null;
    return (
      <>
        <Select
          icon={look?.icon ?? "settings"}
          label={t(`setup.${name}`)}
          options={choicesOf(rule)}
          value={value[name] ?? (on_board ? null : (usual ?? false))}
          onChange={(chosen) => onChange({ [name]: chosen })}
        />
        {look?.note && <small class="soft">{t(look.note)}</small>}
      </>
    );
  }
  return <>{rules.map(menu)}</>;
}
