import { useRef, useState } from "preact/hooks";
import { errorText } from "../api/errors";
import { toast } from "./messages";

/** Shows why a piece of work failed, if it does. */
export function attempt(work: Promise<unknown>): Promise<unknown> {
  return work.catch((error) => toast(errorText(error)));
}

/** Wraps work that a tap starts, so that a second tap can't start it again before it is done. */
export function useAction(work: () => Promise<unknown>): [run: () => void, busy: boolean] {
  const [busy, setBusy] = useState(false);
  const running = useRef(false);
  async function run() {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    await attempt(work());
    running.current = false;
    setBusy(false);
  }
  return [run, busy];
}
