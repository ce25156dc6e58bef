import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { t } from "../../i18n";
import { Button, classes } from "../../ui";
import { label, recentAt, type Timeline } from "./timeline";
import type { Playback } from "./usePlayback";
import "./replay.css";

interface ViewerProps {
  timeline: Timeline;
  playback: Playback;
  /** Moves to show ahead on the board. */
  plan?: readonly string[];
  against?: readonly string[];
  /** Words about the move to come, in place of those about the latest. */
  caption?: string;
  /** Drawn as the slider's track. */
  chart?: ComponentChildren;
  /** One more button beside the controls. */
  tool: ComponentChildren;
  /** Shown above the board. */
  children?: ComponentChildren;
}

/** The game's own board with the controls of a player under it. */
export function Viewer({ timeline, playback, plan, against, caption, chart, tool, children }: ViewerProps) {
  const { ply, total } = playback;
  const latest = timeline.steps[ply - 1];
  const place = t("replay.place", { ply: caption ? ply + 1 : ply, total });
  // A move leaves its marks only once it has been acted out.
  const shown = playback.busy ? ply - 1 : ply;
  const recent = useMemo(() => recentAt(timeline, Math.max(0, shown)), [timeline, shown]);
  const happening = playback.event && timeline.game.describe(playback.event, playback.view, timeline.seats);
  useArrowKeys(playback);
  return (
    <section class="viewer" aria-label={timeline.game.title}>
      {children}
      <div class="viewer-board">
        <timeline.game.Board
          view={playback.view}
          event={playback.event}
          duration={playback.duration}
          seats={timeline.seats}
          legalMoves={[]}
          chance={null}
          onMove={() => {}}
          hint={plan?.[0] ?? null}
          plan={plan}
          against={against}
          recent={recent}
          captioned
          readOnly
        />
      </div>
      <div class={classes("viewer-slider", Boolean(chart) && "charted")}>
        {chart}
        <input
          type="range"
          max={total}
          value={ply}
          aria-label={t("replay.moves")}
          aria-valuetext={place}
          onInput={(event) => playback.jump(event.currentTarget.valueAsNumber)}
        />
      </div>
      <div class="viewer-foot">
        <p class="viewer-caption">
          <span class="soft">{place}</span>{" "}
          <strong>{caption ?? happening ?? (latest && label(timeline, latest))}</strong>
        </p>
        <Controls playback={playback}>{tool}</Controls>
      </div>
    </section>
  );
}

function Controls({ playback, children }: { playback: Playback; children: ComponentChildren }) {
  const { ply, total, playing, jump } = playback;
  return (
    <div class="viewer-controls">
      <Button icon="first" label={t("replay.first")} onClick={() => jump(0)} />
      <Button icon="left" label={t("replay.previous")} onClick={() => jump(ply - 1)} />
      <Button
        kind="go"
        icon={playing ? "pause" : "play"}
        label={playing ? t("replay.pause") : t("replay.play")}
        onClick={playback.togglePlaying}
      />
      <Button icon="right" label={t("replay.next")} onClick={playback.next} />
      <Button icon="last" label={t("replay.last")} onClick={() => jump(total)} />
      {children}
    </div>
  );
}

/** Left and right step through the game, except where they already mean something. */
function useArrowKeys(playback: Playback) {
  const latest = useRef(playback);
  latest.current = playback;
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const taken = event.target instanceof Element && event.target.closest("input, .viewer-board");
      if (taken || event.altKey || event.metaKey || event.ctrlKey) return;
      if (event.key === "ArrowRight") latest.current.next();
      if (event.key === "ArrowLeft") latest.current.jump(latest.current.ply - 1);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
