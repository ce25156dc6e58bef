import { useEffect, useState } from "preact/hooks";

export interface Loaded<T> {
  data?: T;
  error?: unknown;
  reload: () => void;
}

/** Runs `load` whenever `inputs` change. While it runs there is neither data nor an error. */
export function useLoad<T>(load: () => Promise<T>, inputs: readonly unknown[]): Loaded<T> {
  const [result, setResult] = useState<{ data?: T; error?: unknown }>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let wanted = true;
    load().then(
      (data) => wanted && setResult({ data }),
      (error) => wanted && setResult({ error }),
    );
    return () => {
      wanted = false;
      setResult({});
    };
  }, [...inputs, attempt]);
  return { ...result, reload: () => setAttempt(attempt + 1) };
}
