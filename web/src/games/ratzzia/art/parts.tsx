import type { ComponentChildren } from "preact";
import { Drawing } from "../../../art/Drawing";

/** A drawing that isn't square, in the same units and outline. It fills its box. */
export function Scene({
  width,
  height,
  children,
}: {
  width: number;
  height: number;
  children: ComponentChildren;
}) {
  return (
    <svg viewBox={`0 0 ${width} ${height}`} width="100%" height="100%" overflow="visible" aria-hidden="true">
      <Drawing size={100}>{children}</Drawing>
    </svg>
  );
}

/** An outlined tail or string. */
export function Cord({ d, colour, width }: { d: string; colour: string; width: number }) {
  return (
    <>
      <path d={d} stroke-width={width + 5} />
      <path d={d} stroke={colour} stroke-width={width} />
    </>
  );
}
