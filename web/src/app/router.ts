import { signal } from "@preact/signals";

/** For #/replay/abc/12?x=1, `page` is "replay", `args` are "abc" and "12", and `query` holds x. */
export interface Route {
  page: string;
  args: string[];
  query: URLSearchParams;
}

export type PageProps = Pick<Route, "args" | "query">;

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

function currentRoute(): Route {
  const [path = "", query] = location.hash.slice(1).split("?");
  const [page = "", ...args] = path.split("/").filter(Boolean).map(decode);
  return { page, args, query: new URLSearchParams(query) };
}

export const route = signal(currentRoute());

addEventListener("hashchange", () => {
  route.value = currentRoute();
});

/** Goes to a hash such as "#/games". With `replace`, the browser's Back skips the present page. */
export function navigate(hash: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", hash);
  route.value = currentRoute();
}

/** The full address of a hash, to share. */
export function linkTo(hash: string): string {
  return new URL(hash, location.href).href;
}
