/**
 * Sees to it that the page's script and styles arrive. It is a script of its own, and waits for neither.
 * Should it fail along with them, the notice in the HTML is left, in English and with a plain link.
 */
import { fetchOrGiveUp } from "../../engine/download";
import { isAnotherBuild, pageOnOffer, reloadIfPossible } from "./reloading";

/** The notice's sentence and its link's label, by language. */
declare const WORDS: Record<string, [string, string]>;

const PATIENCE_MS = 10_000;
const RETRY_MS = 3000;

const root = document.documentElement;
const pause = (ms: number) => new Promise((done) => setTimeout(done, ms));
const hasStyles = () => getComputedStyle(root).getPropertyValue("--paper") !== "";

function isUp(): boolean {
  // The first thing that main.tsx does is to set the theme.
  const runs = "theme" in root.dataset && document.getElementById("app") !== null;
  return (runs && hasStyles()) || document.querySelector(".too-old") !== null;
}

/** Nothing is drawn while the browser waits for styles, unless they are for print. They may yet arrive. */
function stopWaitingForStyles(): void {
  const link = document.querySelector<HTMLLinkElement>('link[rel="stylesheet"]');
  const app = document.getElementById("app");
  if (!link || !app) return;
  link.media = "print";
  app.hidden = true;
  link.onload = () => {
    link.media = "all";
    app.hidden = false;
  };
}

function showNotice(): void {
  const notice = document.querySelector<HTMLElement>(".unloaded");
  const [sentence, link] = [notice?.querySelector("p"), notice?.querySelector("a")];
  if (!notice || !sentence || !link) return;
  notice.lang = navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => code in WORDS) ?? "en";
  [sentence.textContent, link.textContent] = WORDS[notice.lang] as [string, string];
  // Through the DOM, since a host's Content-Security-Policy may forbid styles in the HTML.
  notice.style.cssText = "padding: 25vh 24px 0; text-align: center; font: 1.2rem system-ui";
  link.style.cssText =
    "display: inline-block; padding: 14px 28px; border: 2px solid; border-radius: 99px; color: inherit";
  link.onclick = (event) => {
    event.preventDefault();
    void reloadIfPossible();
  };
}

/** Into the browser's cache, where they replace any wrong answer, and for as long as a slow connection needs. */
async function fetchAgain(parts: (HTMLScriptElement | HTMLLinkElement)[]): Promise<boolean> {
  const fetches = parts.map(async (part) => {
    await (await fetchOrGiveUp("src" in part ? part.src : part.href, { cache: "reload" })).blob();
  });
  return (await Promise.allSettled(fetches)).every(({ status }) => status === "fulfilled");
}

async function watch(): Promise<void> {
  const loaded = new Promise((done) => addEventListener("load", done));
  if (document.readyState !== "complete") await Promise.race([loaded, pause(PATIENCE_MS)]);
  if (isUp()) return;
  const parts = [...document.querySelectorAll<HTMLScriptElement | HTMLLinkElement>("[integrity]")];
  if (!hasStyles()) stopWaitingForStyles();
  showNotice();
  for (;;) {
    await pause(RETRY_MS);
    if (isUp()) return;
    const arrived = await fetchAgain(parts);
    const page = await pageOnOffer();
    if (page && !isUp() && (arrived || isAnotherBuild(page))) return location.reload();
  }
}

void watch();
