import { useEffect, useState } from "preact/hooks";
import { request } from "../../api/http";

const PAUSE_MS = 600;

/** Asks for `path` again and again, until an answer is `finished` or the component goes. */
export function usePolled<T>(path: string, finished: (answer: T) => boolean) {
  const [result, setResult] = useState<{ data?: T; error?: unknown }>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let wanted = true;
    const poll = async () => {
      while (wanted) {
        const data = await request<T>(path);
        if (wanted) setResult({ data });
        if (finished(data)) return;
        await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      }
    };
    setResult({});
    poll().catch((error) => wanted && setResult({ error }));
    return () => {
      wanted = false;
    };
  }, [path, attempt]);
  return { ...result, reload: () => setAttempt(attempt + 1) };
}
