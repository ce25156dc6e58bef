import { batch, signal } from "@preact/signals";

/** For #/replay/abc/12?x=1, `page` is "replay", `args` are "abc" and "12", and `query` holds x. */
export interface Route {
  page: string;
  args: string[];
  query: URLSearchParams;
}

export type PageProps = Pick<Route, "args" | "query">;

/** What a link takes along when it is copied out of a message. No path of ours ends in any of it. */
const END_OF_SENTENCE = /[\s.,;:!…)\]>"'“”‘’«»。]+$/;

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

function currentRoute(): Route {
  const [path = "", query] = location.hash.slice(1).split("?");
  const parts = path.split("/").map(decode);
  parts.push(parts.pop()?.replace(END_OF_SENTENCE, "") ?? "");
  const [page = "", ...args] = parts.filter(Boolean);
  return { page, args, query: new URLSearchParams(query?.replace(/[.,;:!)]+$/, "")) };
}

export const route = signal(currentRoute());

/** The hash of the table from which this page was opened, if it was. */
export const tableLeft = signal<string | null>(null);

function follow(): void {
  const [from, to] = [route.peek(), currentRoute()];
  batch(() => {
    route.value = to;
    if (from.page === to.page) return;
    tableLeft.value = from.page === "t" && to.page !== "new" ? `#/t/${from.args.join("/")}` : null;
  });
}

addEventListener("hashchange", follow);

/** Goes to a hash such as "#/games". With `replace`, the browser's Back skips the present page. */
export function navigate(hash: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", hash);
  follow();
}
