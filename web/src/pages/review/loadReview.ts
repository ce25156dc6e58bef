import { call } from "../../transport";
import type { Review } from "../../transport/wire";

/** Asks again and again until the coach has finished. The host pauses a review that nobody asks for. */
export async function loadReview(
  id: string,
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<Review> {
  for (;;) {
    const answer = await call("review", { id, progress: true });
    if (signal.aborted) throw new Error("Nobody waits for this review.");
    if (!("progress" in answer)) return answer;
    onProgress(answer.progress);
  }
}
