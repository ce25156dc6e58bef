import type { PageProps } from "../../app/router";
import { untilReady, useLeaving, useWaiting } from "../../coach/readiness";
import { gameModule } from "../../games/catalogue";
import { t } from "../../i18n";
import { namelessSeats } from "../../table/seats";
import { ApiError } from "../../transport/errors";
import { Button, Failure, Loading, Page, useLoad } from "../../ui";
import { Practice } from "../practice/Practice";
import { outcomeOf } from "../practice/useAttempt";
import { hashOf, principlesOf } from "./catalogue";

const PLAYERS = 2;

/** #/solve/GAME/ID is a principle's position. */
export default function SolvePage({ args: [name = "", id = ""], query }: PageProps) {
  const [game, all, from] = [gameModule(name), principlesOf(name), query.get("from")];
  const at = all.findIndex((each) => each.id === id);
  const [principle, next] = [all[at], all[at + 1]];
  if (!principle) throw new ApiError("no_page");
  const decision = { game: game.name, players: PLAYERS, position: principle.position };
  const [waiting, leaving] = [useWaiting(decision), useLeaving()];
  const { data, error, reload } = useLoad(async () => {
    await untilReady(decision, leaving);
    return { decision, start: await outcomeOf(decision) };
  }, [id]);
  const actions = () => (
    <Button kind="go" icon={next ? "next" : "check"} href={hashOf("principles", name, next?.id ?? "", from)}>
      {next ? t("principles.next") : t("practice.done")}
    </Button>
  );
  return (
    <Page
      title={t(`principles.${id}.title`)}
      back={hashOf("principles", name, id, from)}
      wide
      class="replay practice"
    >
      {data ? (
        <Practice
          key={data.decision.position}
          {...{ ...data, game, actions }}
          players={namelessSeats(PLAYERS)}
        />
      ) : error ? (
        <Failure error={error} onRetry={reload} />
      ) : (
        <Loading text={waiting ? t(`coach.waiting.${waiting.waiting_for}`) : undefined} />
      )}
    </Page>
  );
}
