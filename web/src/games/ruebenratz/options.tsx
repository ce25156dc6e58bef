import { stored } from "../../app/storage";
import { Carrot } from "../../art/Carrot";
import { playSound, say } from "../../audio";
import { t } from "../../i18n";
import { Choice } from "../../ui";
import type { TableOptions } from "../contract";
import { HOUSE_RULES } from "../wire";
import "./styles/options.css";

export interface Length {
  carrots: number;
}

const { choices: LENGTHS = [], usual } = HOUSE_RULES.ruebenratz.find(({ name }) => name === "carrots") ?? {};

const lastLength = stored("carrots", 1, (data) => LENGTHS.find((count) => count === data) ?? Number(usual));

function Carrots({ count }: { count: number }) {
  return (
    <span class="rr-carrots">
      {Array.from({ length: count }, (_, at) => (
        <Carrot key={at} />
      ))}
    </span>
  );
}

function Lengths({ value, onChange }: { value: Length; onChange: (value: Length) => void }) {
  const words = (count: number) => t("setup.carrots", { count });
  function pick(carrots: number) {
    playSound("hop");
    void say(words(carrots));
    lastLength.set(carrots);
    onChange({ ...value, carrots });
  }
  return (
    <div class="rr-lengths">
      <Choice
        hideLabel
        label={t("setup.length")}
        options={LENGTHS.map((count) => ({
          value: count,
          label: words(count),
          picture: <Carrots count={count} />,
        }))}
        value={value.carrots}
        onChange={pick}
      />
    </div>
  );
}

/** The carrots of a head start are among those of the game. */
export const options: TableOptions<Length> = {
  initial: (_, unfinished) => ({ ...unfinished, carrots: lastLength.peek() }),
  Pictures: Lengths,
  looks: { carrots: "pictures" },
  headStart: {
    step: () => 1,
    allows(scores, { carrots }) {
      const left = scores.reduce((rest, score) => rest - score, carrots);
      return Math.min(...scores) + left > Math.max(...scores);
    },
    Picture: ({ score }) => <Carrots count={Math.max(1, score)} />,
  },
};
