import { signal } from "@preact/signals";
import { Carrot } from "../../art/Carrot";
import { Rabbit } from "../../art/Rabbit";
import { t } from "../../i18n";
import { engine } from "../../transport/local";
import { tryNow } from "../../transport/local/downloads";
import { Button, classes, Icon } from "../../ui";
import type { HostNotice } from "../contract";
import { copy, saving } from "./offline";

/** Python starts once its files are here, which takes a moment more. */
const DOWNLOAD_PART = 0.85;
/** The engine's share of all that a first visit fetches. */
const ENGINE_PART = 0.5;

/** Chrome's offer to install. Safari makes none. */
const installOffer = signal<{ prompt(): Promise<unknown> } | null>(null);
addEventListener("beforeinstallprompt", (event) => {
  installOffer.value = event as Event & { prompt(): Promise<unknown> };
});

/** A rabbit hops towards a carrot, and sits still while nothing arrives. */
function Path({ share, stalled, label }: { share: number; stalled: boolean; label: string }) {
  return (
    <div
      class={classes("carrot-path", stalled && "stalled")}
      style={{ "--share": share }}
      role="progressbar"
      aria-label={label}
      aria-valuenow={Math.round(100 * share)}
    >
      <span class="carrot-path-way">
        <span class="carrot-path-rabbit">
          <Rabbit avatar={0} />
          {stalled && <Icon name="offline" />}
        </span>
      </span>
      <Carrot />
    </div>
  );
}

function TryAgain() {
  return (
    <Button kind="primary" icon="again" onClick={tryNow}>
      {t("app.retry")}
    </Button>
  );
}

/** For a page that can't go on until the engine is there, or has a file that it lacks. */
export function Starting() {
  const { share = 1, flow } = engine.waiting.value ?? {};
  const stalled = flow === "stalled";
  const waiting = copy.value === "ready" ? t("app.loading") : t("app.preparing");
  return (
    <div class="notice-screen site-starting">
      <Path share={DOWNLOAD_PART * share} stalled={stalled} label={t("app.loading")} />
      <p role="status">{stalled ? t("site.stalled") : waiting}</p>
      {stalled && <TryAgain />}
    </div>
  );
}

/** At a table, where people can play on meanwhile. */
export function tableNotice(): HostNotice | null {
  const waiting = engine.waiting.value;
  const action = { label: t("app.retry"), icon: "again" as const, run: async () => tryNow() };
  if (engine.state.value.phase === "stopped") {
    return { icon: "warning", text: t("link.lost"), action: { ...action, run: async () => engine.start() } };
  }
  if (!waiting || engine.state.value.phase === "starting") {
    return waiting?.flow === "stalled" ? { icon: "offline", text: t("site.stalled"), action } : null;
  }
  if (waiting.flow === "stalled") return { icon: "offline", text: t("site.late_stalled"), action };
  // In steps, since a screen reader says each change.
  return { icon: "clock", text: t("site.late", { share: Math.floor(10 * waiting.share) / 10 }) };
}

function InstallHint() {
  const offer = installOffer.value;
  const install = () => {
    installOffer.value = null;
    void offer?.prompt();
  };
  // Only Safari says whether it runs from the home screen. An iPad calls itself a Mac, but has a touch screen.
  if ("standalone" in navigator && !navigator.standalone) {
    return <p>{navigator.maxTouchPoints ? t("site.install_how") : t("site.install_mac")}</p>;
  }
  return (
    offer && (
      <Button icon="phone" onClick={install}>
        {t("site.install")}
      </Button>
    )
  );
}

/** How far this device is from playing with no network. */
export function Status() {
  if (copy.value === "ready" || copy.value === "impossible") {
    const ready = copy.value === "ready";
    return (
      <div class="site-status">
        <p role="status" class={classes(ready && "site-ready")}>
          <Icon name={ready ? "check" : "info"} />
          {ready ? t("site.ready") : t("site.online_only")}
        </p>
        {ready && <InstallHint />}
      </div>
    );
  }
  // The copy waits for the engine's files, so while they are on their way it is their progress that counts.
  const first = engine.waiting.value;
  if (copy.value === "unknown" && (first?.flow ?? "idle") === "idle") return null;
  const stalled = (first && first.flow !== "idle" ? first : saving.value).flow === "stalled";
  const begun = engine.state.value.phase === "starting" ? ENGINE_PART * (first?.share ?? 0) : 0;
  return (
    <div class="site-status">
      <p role="status">{stalled ? t("site.stalled") : t("site.saving")}</p>
      <Path share={Math.max(begun, saving.value.share)} stalled={stalled} label={t("site.saving")} />
      {stalled && <TryAgain />}
    </div>
  );
}
