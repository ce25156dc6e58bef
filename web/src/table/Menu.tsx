import { useState } from "preact/hooks";
import { host } from "#host";
import { SettingsForm } from "../app/SettingsForm";
import { changeSettings, settings } from "../app/settings";
import { t } from "../i18n";
import { DeviceLink, Invitation } from "../pages/lobby/Invitation";
import { SeatList } from "../pages/lobby/SeatList";
import { FromTable } from "../pages/position/FromTable";
import { TableSettings } from "../pages/setup/TableSettings";
import type { State } from "../transport/wire";
import { attempt, Button, Dialog, type IconName } from "../ui";
import type { TableSession } from "./state/session";

export function MuteButton() {
  const { sound } = settings.value;
  return (
    <Button
      class="table-mute"
      icon={sound ? "sound" : "mute"}
      label={sound ? t("table.mute") : t("table.unmute")}
      onClick={() => changeSettings({ sound: !sound })}
    />
  );
}

interface MenuProps {
  session: TableSession;
  state: State;
  onClose: () => void;
}

function Players({ session, state }: MenuProps) {
  return (
    <>
      <SeatList session={session} state={state} />
      <TableSettings
        value={state.settings}
        onChange={state.you.host ? (change) => attempt(session.changeSettings(change)) : undefined}
      />
    </>
  );
}

function Leave({ state, onClose }: MenuProps) {
  return (
    <>
      <p>{t(state.settings.tutorial ? "tutorial.kept" : "table.kept")}</p>
      <Button big autofocus kind="go" icon="play" onClick={onClose}>
        {t("table.play_on")}
      </Button>
      <Button icon="home" href="#/">
        {t("table.leave")}
      </Button>
    </>
  );
}

const PANELS = {
  players: { icon: "people", Panel: Players },
  settings: { icon: "settings", Panel: ({ state }: MenuProps) => <SettingsForm game={state.game} /> },
  invite: { icon: "eye", Panel: Invitation },
  device: { icon: "phone", Panel: DeviceLink },
  position: { icon: "copy", Panel: FromTable },
  leave: { icon: "home", Panel: Leave },
} satisfies Record<string, { icon: IconName; Panel: unknown }>;

type PanelName = keyof typeof PANELS;

/** Leaving takes three deliberate taps, and the biggest button always leads back to the game. */
export function Menu(props: MenuProps) {
  const { state, onClose } = props;
  const [open, setOpen] = useState<PanelName | null>(null);
  // Once the seats have moved, their link is used up.
  if (open && !(open === "device" && state.you.seats.length === 0)) {
    const { Panel } = PANELS[open];
    return (
      <Dialog key={open} title={t(`menu.${open}`)} onClose={onClose}>
        <Panel {...props} />
      </Dialog>
    );
  }
  const entry = (name: PanelName) => (
    <Button icon={PANELS[name].icon} onClick={() => setOpen(name)}>
      {t(`menu.${name}`)}
    </Button>
  );
  const real = !state.settings.tutorial;
  return (
    <Dialog title={t("table.menu")} onClose={onClose}>
      <Button big autofocus kind="go" icon="play" onClick={onClose}>
        {t("table.play_on")}
      </Button>
      <div class="tiles">
        {entry("settings")}
        <Button icon="book" href={`#/rules/${state.game}`}>
          {t("home.rules")}
        </Button>
        {!real && (
          <Button icon="again" href={`#/learn/${state.game}?afresh`}>
            {t("tutorial.afresh")}
          </Button>
        )}
        {real && entry("players")}
        {real && state.settings.hints && entry("position")}
        {real && host.hasServer && entry("invite")}
        {real && host.hasServer && state.you.seats.length > 0 && entry("device")}
        {real && (
          <Button icon="dice" href={`#/dice/${state.id}`}>
            {t("over.dice")}
          </Button>
        )}
      </div>
      {entry("leave")}
    </Dialog>
  );
}
