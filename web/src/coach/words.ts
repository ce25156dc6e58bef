import type { GameModule, GameView, Seat } from "../games/contract";
import { formatList, hasMessage, language, type Params, t } from "../i18n";
import type { Chances, RankedMove } from "../transport/wire";

/** Besides numbers, a sentence may hold faces, the ids of columns, and a seat. */
export function reasonText(move: RankedMove, { game, view, seats }: Scene): string {
  const sentences = [{ code: move.reason_code, params: move.reason_params }, ...move.remarks];
  if (!sentences.every(({ code }) => hasMessage(`reason.${code}`))) return move.reason;
  const worded = (name: string, value: unknown): Params[string] => {
    if (Array.isArray(value)) return formatList(value.map((item) => String(worded(name, item))));
    if (typeof value === "string") return game.columnName?.(view, value) ?? value;
    return name === "seat" ? seats[Number(value)]?.name : Number(value);
  };
  return sentences
    .map(({ code, params }) => {
      const named = Object.entries(params).map(([name, value]) => [name, worded(name, value)]);
      return t(`reason.${code}`, Object.fromEntries(named));
    })
    .join(" ");
}

function without(moves: readonly string[], others: readonly string[]): string[] {
  const left = [...moves];
  for (const move of others) if (left.includes(move)) left.splice(left.lastIndexOf(move), 1);
  return left;
}

/** What a reason's figures are measured against, told by what that plan does otherwise. */
export function againstText({ plan, against }: RankedMove, scene: Scene): string {
  if (against.length === 0 || !scene.game.needsComparing?.(plan, against)) return "";
  const [added, dropped] = [without(against, plan), without(plan, against)];
  if (added.length === 0 && dropped.length > 0) return t("coach.without", { plan: planText(dropped, scene) });
  if (added.length > 0 && dropped.length === 0) return t("coach.with", { plan: planText(added, scene) });
  return t("coach.instead", { plan: planText(added.length > 0 ? added : against, scene) });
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
