import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { pace } from "../app/settings";
import type { GameEvent, GameModule, GameView } from "./contract";

/** What a Board draws at one moment. `busy` is true until everything queued has been shown. */
export interface Frame {
  view: GameView;
  event: GameEvent | null;
  duration: number;
  busy: boolean;
}

export interface PlayerOptions {
  /** Called as each event starts, with the view before it. */
  onEvent?: (event: GameEvent, view: GameView, duration: number) => void;
  /** Milliseconds of stillness before an event, at normal speed. */
  pauseBefore?: (event: GameEvent, view: GameView) => number;
  /** Awaited after each event, so that speech can keep up. */
  linger?: () => Promise<void> | undefined;
}

/** An event, or a view to settle on. */
type Step = { event: GameEvent; paused?: boolean } | { view: GameView };

/** With this many events waiting, they play at double speed. */
const HURRY_ABOVE = 60;

/** Shows events one after another, each for as long as its game asks. */
export class EventPlayer {
  readonly frame;
  options: PlayerOptions = {};
  private queue: Step[] = [];
  private timer: number | undefined;
  private held = false;
  private afterHold: (() => void) | null = null;
  private run = 0;

  constructor(
    private readonly game: GameModule,
    view: GameView,
  ) {
    this.frame = signal<Frame>({ view, event: null, duration: 0, busy: false });
  }

  get backlog(): number {
    return this.queue.length;
  }

  /** Queues events, and then the view that they lead to. */
  play(events: readonly GameEvent[], finalView?: GameView): void {
    this.queue.push(...events.map((event) => ({ event })), ...(finalView ? [{ view: finalView }] : []));
    const { busy, view } = this.frame.peek();
    if (!busy) this.advance(view);
  }

  /** Drops whatever is queued and shows this view at once. */
  jump(view: GameView): void {
    this.stop();
    this.advance(view);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.queue = [];
    this.held = false;
    this.afterHold = null;
    this.run++;
  }

  readonly hold = (held: boolean): void => {
    this.held = held;
    const next = this.afterHold;
    if (held || !next) return;
    this.afterHold = null;
    next();
  };

  private async finish(view: GameView): Promise<void> {
    const run = this.run;
    if (this.held)
      await new Promise<void>((resolve) => {
        this.afterHold = resolve;
      });
    await this.options.linger?.();
    if (run === this.run) this.advance(view);
  }

  private advance(view: GameView): void {
    const step = this.queue.shift();
    if (!step) this.frame.value = { view, event: null, duration: 0, busy: false };
    else if ("view" in step) this.advance(step.view);
    else this.show(step.event, view, step.paused);
  }

  private show(event: GameEvent, view: GameView, paused = false): void {
    const scale = pace.peek() * (this.queue.length > HURRY_ABOVE ? 0.5 : 1);
    const pause = paused ? 0 : (this.options.pauseBefore?.(event, view) ?? 0) * scale;
    if (pause > 0) {
      this.queue.unshift({ event, paused: true });
      this.frame.value = { view, event: null, duration: 0, busy: true };
      this.timer = setTimeout(() => this.advance(view), pause);
      return;
    }
    const duration = this.game.duration(event, view) * scale;
    this.frame.value = { view, event, duration, busy: true };
    this.timer = setTimeout(() => this.finish({ ...view, ...event.view }), duration);
    this.options.onEvent?.(event, view, duration);
  }
}

/** A player that starts on `view` and lives as long as the component. */
export function useEventPlayer(game: GameModule, view: GameView, options: PlayerOptions = {}) {
  const player = useMemo(() => new EventPlayer(game, view), [game]);
  player.options = options;
  useEffect(() => () => player.stop(), [player]);
  return { player, ...player.frame.value };
}
