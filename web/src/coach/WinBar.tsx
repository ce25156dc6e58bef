import { useEffect, useState } from "preact/hooks";
import { shownSeats } from "../table/seats";
import { call } from "../transport";
import type * as wire from "../transport/wire";
import { ChanceBar } from "./ChanceBar";
import { untilReady, useLeaving } from "./readiness";

/** The live bar of win chances. It keeps the last answer until the next one comes. */
export function WinBar({ state }: { state: wire.State }) {
  const [chances, setChances] = useState<number[] | null>(null);
  const [answered, setAnswered] = useState(-1);
  const leaving = useLeaving();
  const behind = answered !== state.seq;

  // One request at a time: the moves made meanwhile cost the server only one more.
  useEffect(() => {
    if (!behind) return;
    untilReady({ id: state.id }, leaving)
      .then(() => call("chances", { id: state.id }))
      .then(
        (answer) => setChances(answer.win_chances),
        () => setChances(null),
      )
      .then(() => setAnswered(state.seq));
  }, [behind, answered]);

  return <ChanceBar seats={shownSeats(state)} chances={chances} />;
}
