import { useEffect, useState } from "preact/hooks";
import { request } from "../api/http";
import type * as wire from "../api/wire";
import { shownSeats } from "../table/seats";
import { ChanceBar } from "./ChanceBar";

/** The live bar of win chances. It keeps the last answer until the next one comes. */
export function WinBar({ state }: { state: wire.State }) {
  const [chances, setChances] = useState<number[] | null>(null);
  const [answered, setAnswered] = useState(-1);
  const behind = answered !== state.seq;

  // One request at a time: the moves made meanwhile cost the server only one more.
  useEffect(() => {
    if (!behind) return;
    request<wire.Chances>(`tables/${state.id}/chances`)
      .then(
        (answer) => setChances(answer.win_chances),
        () => setChances(null),
      )
      .then(() => setAnswered(state.seq));
  }, [behind, answered]);

  return <ChanceBar seats={shownSeats(state)} chances={chances} />;
}
