import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { route } from "../../app/router";
import { useEventPlayer } from "../../table/state/EventPlayer";
import { announce } from "../../ui";
import { type Timeline, tell, viewAt } from "./timeline";

const BETWEEN_MOVES_MS = 350;
/** Safari throws when the address changes too often, as it would under a dragged slider. */
const ADDRESS_DELAY_MS = 400;

export type Playback = ReturnType<typeof usePlayback>;

/** Where a timeline stands and how it is moved. The address follows, so any move can be linked to. */
export function usePlayback(timeline: Timeline) {
  const total = timeline.steps.length;
  const within = (wanted: number) => Math.max(0, Math.min(Math.trunc(wanted) || 0, total));
  const opened = route.value;
  const [ply, setPly] = useState(within(Number(opened.args[1])));
  const [playing, setPlaying] = useState(false);
  const { player, ...frame } = useEventPlayer(timeline.game, viewAt(timeline, ply));
  const hash = `#/${opened.page}/${timeline.state.id}/${ply}`;

  const jump = (wanted: number) => {
    setPlaying(false);
    setPly(within(wanted));
    player.jump(viewAt(timeline, within(wanted)));
  };
  const advance = () => {
    const step = timeline.steps[ply];
    if (!step) return setPlaying(false);
    player.jump(step.before);
    player.play(step.events);
    setPly(ply + 1);
    announce(tell(timeline, step).join(" "));
  };
  const next = () => {
    setPlaying(false);
    advance();
  };
  const togglePlaying = () => {
    if (!playing && ply === total) jump(0);
    setPlaying(!playing);
  };

  useLayoutEffect(() => jump(Number(opened.args[1])), [opened]);
  useEffect(() => {
    if (!playing || frame.busy) return;
    const timer = setTimeout(advance, BETWEEN_MOVES_MS);
    return () => clearTimeout(timer);
  }, [playing, frame.busy, ply]);
  useLayoutEffect(() => {
    const follow = () => route.peek() === opened && history.replaceState(null, "", hash);
    const timer = setTimeout(follow, ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [hash]);

  return { ...frame, ply, total, playing, jump, next, togglePlaying };
}
