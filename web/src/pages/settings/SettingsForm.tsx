import { changeSettings, type Settings, settings } from "../../app/settings";
import { LANGUAGES, language, languageName, t } from "../../i18n";
import { Choice, Icon, type IconName, Select, Toggle } from "../../ui";

const SPEEDS: Settings["speed"][] = ["slow", "normal", "fast", "instant"];
const THEME_ICONS = { auto: "phone", light: "sun", dark: "moon" } as const;

function Switch({ name, icon }: { name: "sound" | "speech" | "findCard" | "countHops"; icon: IconName }) {
  return (
    <Toggle
      label={t(`settings.${name}`)}
      icon={icon}
      checked={settings.value[name]}
      onChange={(on) => changeSettings({ [name]: on })}
    />
  );
}

/** What a child may do by hand in Rübenratz, as at the real table. */
export function ByHandSettings() {
  return (
    <div>
      <Switch name="findCard" icon="eye" />
      <Switch name="countHops" icon="hop" />
    </div>
  );
}

/** This device's settings. With `game`, those that belong to another game are left out. */
export function SettingsForm({ game }: { game?: string }) {
  return (
    <>
      <Select
        label={t("settings.language")}
        icon="globe"
        options={LANGUAGES.map((code) => ({ value: code, label: languageName(code) }))}
        value={language.value}
        onChange={(code) => changeSettings({ language: code })}
      />
      <div>
        <Switch name="sound" icon="sound" />
        <Switch name="speech" icon="voice" />
        {game !== "ratzzia" && <ByHandSettings />}
      </div>
      <Choice
        label={t("settings.speed")}
        options={SPEEDS.map((speed) => ({
          value: speed,
          label: t(`settings.speed.${speed}`),
          picture: <Icon name={speed} />,
        }))}
        value={settings.value.speed}
        onChange={(speed) => changeSettings({ speed })}
      />
      <Choice
        label={t("settings.theme")}
        options={(["auto", "light", "dark"] as const).map((theme) => ({
          value: theme,
          label: t(`settings.theme.${theme}`),
          picture: <Icon name={THEME_ICONS[theme]} />,
        }))}
        value={settings.value.theme}
        onChange={(theme) => changeSettings({ theme })}
      />
    </>
  );
}
