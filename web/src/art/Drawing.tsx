import type { ComponentChildren } from "preact";
import { INK, WHITE } from "./palette";

/** Where a drawing goes. With no size it fills its box, in HTML or inside another SVG. */
export interface Placement {
  x?: number;
  y?: number;
  size?: number | string;
  class?: string;
}

/** A square of 100 units whose shapes all get the cocoa outline. */
export function Drawing({
  x,
  y,
  size = "100%",
  class: className,
  children,
}: Placement & { children: ComponentChildren }) {
  return (
    <svg
      viewBox="0 0 100 100"
      x={x}
      y={y}
      width={size}
      height={size}
      class={className}
      overflow="visible"
      aria-hidden="true"
      fill="none"
      stroke={INK}
      stroke-width="3"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      {children}
    </svg>
  );
}

interface Spot {
  x: number;
  y: number;
  r?: number;
}

export function Eye({ x, y, r = 3 }: Spot) {
  return (
    <g stroke="none">
      <ellipse cx={x} cy={y} rx={r} ry={r * 1.18} fill={INK} />
      <circle cx={x + r * 0.3} cy={y - r * 0.42} r={r * 0.38} fill={WHITE} />
    </g>
  );
}

export function Cheek({ x, y, r = 4 }: Spot) {
  return <ellipse cx={x} cy={y} rx={r} ry={r * 0.7} fill="#FF7D8C" opacity="0.55" stroke="none" />;
}

/** Two eyes, two cheeks and a smile, about 30 units wide at scale 1. */
export function Smile({ x, y, scale = 1 }: { x: number; y: number; scale?: number }) {
  return (
    <g transform={`translate(${x} ${y}) scale(${scale})`}>
      <Cheek x={-13} y={6} />
      <Cheek x={13} y={6} />
      <Eye x={-8} y={0} />
      <Eye x={8} y={0} />
      <path d="M-4 6q4 4.5 8 0" stroke-width="2.4" />
    </g>
  );
}

/** The one highlight that a round thing gets. */
export function Shine({ d }: { d: string }) {
  return <path d={d} stroke={WHITE} stroke-width="3.5" opacity="0.65" />;
}

/** A filled shape with its soft shade, outlined last so that the shade stays under the line. */
export function Shaded({ d, fill, shade, shadeFill }: Record<"d" | "fill" | "shade" | "shadeFill", string>) {
  return (
    <>
      <path d={d} fill={fill} stroke="none" />
      <path d={shade} fill={shadeFill} stroke="none" />
      <path d={d} />
    </>
  );
}
