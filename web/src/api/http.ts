import { deviceToken } from "./device";
import { ApiError } from "./errors";

export interface RequestOptions {
  method?: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** Sent as JSON, or as it is when it is a Blob (a File, say). */
  body?: unknown;
  timeoutMs?: number;
}

/** The address of an API path such as "tables/abc". It is relative to the page, which may sit on a sub-path. */
export function apiUrl(path: string): URL {
  return new URL(`api/${path}`, document.baseURI);
}

/**
 * Calls the API as this device, and returns the JSON, or the text when it is not JSON. A token in the answer
 * is kept. Every failure is an ApiError.
 */
export async function request<T>(path: string, options: RequestOptions = {}): Promise<T> {
  const { body, method = body === undefined ? "GET" : "POST", timeoutMs = 60_000 } = options;
  const token = deviceToken.peek();
  const isJson = body !== undefined && !(body instanceof Blob);
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), timeoutMs);
  try {
    const response = await fetch(apiUrl(path), {
      method,
      headers: {
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(isJson && { "Content-Type": "application/json" }),
      },
      body: isJson ? JSON.stringify(body) : (body as Blob | undefined),
      cache: "no-store",
      signal: abort.signal,
    });
    const text = await response.text();
    const answer = text && response.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : text;
    if (!response.ok) throw refusal(response.status, answer);
    if (typeof answer.token === "string") deviceToken.set(answer.token);
    return answer;
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError("unreachable");
  } finally {
    clearTimeout(timer);
  }
}

function refusal(status: number, answer: Partial<Pick<ApiError, "code" | "params" | "detail">>): ApiError {
  if (answer.code) return new ApiError(answer.code, status, answer.params, answer.detail);
  // Without a code it comes from a proxy in front of the server.
  return new ApiError(status >= 502 ? "unreachable" : "unknown", status);
}
