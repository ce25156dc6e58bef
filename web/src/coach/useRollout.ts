import { useEffect, useState } from "preact/hooks";
import type { Decision } from "../pages/practice/useAttempt";
import { call } from "../transport";
import type { Rollout } from "../transport/wire";

/** Asks again and again until the rollout has finished. The host pauses one that nobody asks for. */
export function useRollout(decision: Decision, also: string[][]) {
  const [rollout, setRollout] = useState<Rollout>();
  const [{ stopped, error }, setCourse] = useState<{ stopped?: boolean; error?: unknown }>({});
  useEffect(() => {
    let wanted = !stopped;
    async function follow() {
      while (wanted) {
        const now = await ("id" in decision
          ? call("rollout", { ...decision, also })
          : call("rolloutPosition", { ...decision, also }));
        if (wanted) setRollout(now);
        if (now.finished) return;
      }
    }
    follow().catch((error) => wanted && setCourse({ stopped: true, error }));
    return () => {
      wanted = false;
    };
  }, [stopped, JSON.stringify([decision, also])]);
  return { rollout, error, running: !stopped, toggle: () => setCourse({ stopped: !stopped }) };
}
