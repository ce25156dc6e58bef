import { route } from "../../app/router";
import { t } from "../../i18n";
import { Button } from "../../ui";
import { hashOf, principlesOf } from "./catalogue";
import "./principles.css";

export function LinkTo({ game, id }: { game: string; id: string }) {
  const { page, args } = route.value;
  return (
    <Button
      icon="hint"
      class="principle-link"
      href={hashOf("principles", game, id, [page, ...args].join("/"))}
    >
      {t(`principles.${id}.title`)}
    </Button>
  );
}

/** Leads from a mistake to the principles that would have prevented it. */
export function PrincipleLink({ game, idea }: { game: string; idea: string }) {
  const serving = principlesOf(game).filter(({ ideas }) => ideas.includes(idea));
  return serving.map(({ id }) => <LinkTo key={id} game={game} id={id} />);
}
