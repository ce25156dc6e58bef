import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { host } from "#host";
import { tableLeft } from "../app/router";
import { t } from "../i18n";
import { errorText } from "../transport/errors";
import { Button } from "./Button";
import { classes } from "./classes";
import { Icon } from "./Icon";
import { Scenery } from "./Scenery";

/** Names the tab. `waiting` counts the games that wait for this device. */
export function usePageTitle(title: string, waiting = 0): void {
  useEffect(() => {
    document.title = (waiting ? `(${waiting}) ` : "") + (title === "Ratz" ? title : `${title} · Ratz`);
  }, [title, waiting]);
}

interface PageProps {
  title: string;
  /** For the tab's title. */
  waiting?: number;
  /** Where the back button leads, unless the page was opened from a table. */
  back?: string;
  actions?: ComponentChildren;
  wide?: boolean;
  /** Stands in the home page's landscape. */
  scenic?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** The main landmark with a back button and the page's heading. */
export function Page(props: PageProps) {
  const { title, back = "#/", actions, wide, scenic, class: extra, children } = props;
  usePageTitle(title, props.waiting);
  return (
    <main class={classes("page", wide && "wide", extra)}>
      {scenic && <Scenery />}
      <header class="page-head">
        <Button href={tableLeft.value ?? back} icon="back" label={t("app.back")} />
        <h1>{title}</h1>
        {actions}
      </header>
      {children}
    </main>
  );
}

export function Loading({ text = t("app.loading") }: { text?: string }) {
  return (
    host.starting?.() ?? (
      <div class="notice-screen waiting" role="status">
        <Icon name="dice" />
        <p>{text}</p>
      </div>
    )
  );
}

export function Failure({ error, onRetry }: { error: unknown; onRetry?: () => void }) {
  return (
    <div class="notice-screen">
      <Icon name="warning" />
      <p role="alert">{errorText(error)}</p>
      {onRetry && (
        <Button kind="primary" icon="again" onClick={onRetry}>
          {t("app.retry")}
        </Button>
      )}
    </div>
  );
}

export function FailurePage(props: Parameters<typeof Failure>[0]) {
  return (
    <Page title={t("app.oops")} scenic>
      <Failure {...props} />
    </Page>
  );
}
