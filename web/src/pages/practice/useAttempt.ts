import { useRef, useState } from "preact/hooks";
import type { Scene } from "../../coach/words";
import { useEventPlayer } from "../../table/state/EventPlayer";
import { call } from "../../transport";
import type { Outcome, PositionDraft } from "../../transport/wire";
import { announce, attempt } from "../../ui";

/** A move of a game, or a position that belongs to none. */
export type Decision = { id: string; ply: number } | PositionDraft;

export function outcomeOf(decision: Decision, moves: string[] = []): Promise<Outcome> {
  return "id" in decision
    ? call("attempt", { ...decision, moves })
    : call("attemptPosition", { ...decision, moves });
}

/** One decision, made again move by move. The host keeps nothing, so each request names all the moves. */
export function useAttempt({ game, seats }: Scene, decision: Decision, start: Outcome) {
  const [{ moves, outcome }, setReached] = useState({ moves: [] as string[], outcome: start });
  const [sending, setSending] = useState(false);
  const underWay = useRef(false);
  const { player, ...frame } = useEventPlayer(game, start.view, {
    onEvent: (event, before) => {
      const text = game.describe(event, before, seats);
      if (text) announce(text);
    },
  });

  async function reach(wanted: string[]): Promise<void> {
    if (underWay.current) return;
    underWay.current = true;
    setSending(true);
    await attempt(
      outcomeOf(decision, wanted).then((next) => {
        if (wanted.length > moves.length) player.play(next.events, next.view);
        else player.jump(next.view);
        setReached({ moves: wanted, outcome: next });
      }),
    );
    underWay.current = false;
    setSending(false);
  }

  return {
    ...frame,
    player,
    moves,
    outcome,
    settled: !sending && !frame.busy,
    move: (move: string) => void reach([...moves, move]),
    undo: () => void reach(moves.slice(0, -1)),
    restart: () => {
      player.jump(start.view);
      setReached({ moves: [], outcome: start });
    },
  };
}
