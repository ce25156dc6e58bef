import type { GameModule, GameView, Seat } from "../games/contract";
import { formatList, hasMessage, language, type Params, t } from "../i18n";
import type { Chances, RankedMove } from "../transport/wire";

/** Besides numbers, a reason may hold a list of faces and the ids of columns. */
export function reasonText(move: RankedMove, game: GameModule, view: GameView): string {
  const key = `reason.${move.reason_code}`;
  const worded = Object.entries(move.reason_params).map(([name, value]) => {
    if (Array.isArray(value)) return [name, formatList(value.map(String))];
    return [name, typeof value === "string" ? (game.columnName?.(view, value) ?? value) : value];
  });
  return hasMessage(key) ? t(key, Object.fromEntries(worded) as Params) : move.reason;
}

/** A share of 0 to 1 as a percentage in this device's language. */
export function percent(share: number, { digits = 0, signed = false } = {}): string {
  return share.toLocaleString(language.value, {
    style: "percent",
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    signDisplay: signed ? "exceptZero" : "auto",
  });
}

/** A position, with what it takes to put its moves into words. */
export interface Scene {
  game: GameModule;
  view: GameView;
  seats: readonly Seat[];
}

export function planSteps(plan: readonly string[], { game, view, seats }: Scene): string[] {
  return game.describePlan?.(plan, view, seats) ?? plan.map((move) => game.describeMove(move, view, seats));
}

export function planText(plan: readonly string[], scene: Scene): string {
  return planSteps(plan, scene)
    .map((step) => step.replace(/\.$/, ""))
    .join(" · ");
}

/** A chance as a percentage, which is 0 or 100 only if the matter is certain. */
export function figure(chance: number, digits = 1): string {
  const least = 10 ** -(digits + 2);
  if (chance > 0 && chance < least) return `<${percent(least, { digits })}`;
  if (chance < 1 && chance > 1 - least) return `>${percent(1 - least, { digits })}`;
  return percent(chance, { digits });
}

export function chanceText(chance: number, { exact }: Pick<Chances, "exact">): string {
  return t("coach.chance", { chance: figure(chance), exact });
}
