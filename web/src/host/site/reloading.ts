/** A reload that fails ends on the browser's own error page, which a home-screen app can't leave. So look first. */
import { fetchOrGiveUp, SITE } from "../../engine/download";

/** The page that a reload would bring now, unless that is nothing, or a network's sign-in page. */
export async function pageOnOffer(): Promise<string | null> {
  const text = await fetchOrGiveUp(SITE, { cache: "reload" })
    .then((response) => response.text())
    .catch(() => "");
  return /<title>Ratz<\/title>.*<\/html>/s.test(text) ? text : null;
}

/** A new build has other files, and its host no longer has this page's. */
export function isAnotherBuild(page: string): boolean {
  const script = document.querySelector('script[type="module"]')?.getAttribute("src");
  return !script || !page.includes(script);
}

export async function reloadIfPossible(): Promise<boolean> {
  const possible = (await pageOnOffer()) !== null;
  if (possible) location.reload();
  return possible;
}
