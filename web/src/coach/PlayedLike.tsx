import { t } from "../i18n";
import { Stars, starsOf } from "../pages/common/Stars";
import "./plans.css";

/** An error rate by the name of the bot that errs about as much. */
export function PlayedLike({ name, level }: { name: string; level: string }) {
  return (
    <p class="played-like">
      <Stars level={level} />
      {t("review.playedLike", { name, stars: starsOf(level), level: t(`level.${level}`) })}
    </p>
  );
}
