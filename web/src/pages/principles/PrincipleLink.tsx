import { t } from "../../i18n";
import { Button } from "../../ui";

/** Leads from a mistake to the principle that would have prevented it. */
export function PrincipleLink({ game, idea }: { game: string; idea: string }) {
  return (
    <Button icon="learn" href={`#/principles/${game}/${idea}`}>
      {t("principles.title")}
    </Button>
  );
}
