import type { RankedMove } from "../transport/wire";
import { figure, planText, reasonText, type Scene } from "./words";
import "./plans.css";

interface PlanCardProps {
  title: string;
  tone: "played" | "better";
  choice: RankedMove;
  /** The card above this one. Its reason isn't told again from the other side. */
  after?: RankedMove;
  scene: Scene;
  shown: boolean;
  onShow: () => void;
}

/** A plan with its chance and its reason. A tap shows it on the board. */
export function PlanCard({ title, tone, choice, after, scene, shown, onShow }: PlanCardProps) {
  const isRepeat = after?.reason_code.replace(/_lost$/, "") === choice.reason_code;
  return (
    <button type="button" class={`moment ${tone}`} aria-pressed={shown} onClick={onShow}>
      <span class="moment-title">{title}</span>
      <b>{figure(choice.win_chance)}</b>
      <strong class="moment-move">{planText(choice.plan, scene)}</strong>
      {!isRepeat && <small>{reasonText(choice, scene)}</small>}
    </button>
  );
}
