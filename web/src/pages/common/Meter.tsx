import "./common.css";

interface MeterProps {
  /** Where the bar starts and ends, as shares of the track. */
  from?: number;
  to: number;
  colour?: string;
  /** Draws a line at this share. */
  tick?: number;
}

/** A bar beside a figure. It is decoration: the figure says the same. */
export function Meter({ from = 0, to, colour = "var(--honey)", tick }: MeterProps) {
  const [left, width] = [Math.min(from, to), Math.abs(to - from)];
  return (
    <span class="meter" aria-hidden="true">
      <span
        class="meter-bar"
        style={{ left: `${100 * left}%`, width: `${100 * width}%`, background: colour }}
      />
      {tick !== undefined && <span class="meter-tick" style={{ left: `${100 * tick}%` }} />}
    </span>
  );
}
