import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { keeper } from "#keeper";
import { Restored } from "../../backup/Backup";
import { looksLikeBackup } from "../../backup/file";
import { type RestoreReport, restore } from "../../backup/restore";
import { Working } from "../../coach/Working";
import { t } from "../../i18n";
import { Callout, RefusedFile } from "../common/Callout";
import { importGame } from "./importGame";

/** `refused` with a `share`: some of the backup had been restored by then. */
type Step = {
  share?: number;
  report?: RestoreReport;
  imported?: string;
  refused?: { name: string; error: unknown };
};

/** Takes a game record or a backup, whichever button it came by. `notice` tells how that goes. */
export function useIncomingFile(prepare: () => Promise<void>, onChange: () => void) {
  const [{ share, report, imported, refused }, setStep] = useState<Step>({});
  const busy = share !== undefined && !refused;
  const place = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => place.current?.scrollIntoView({ block: "center" }), [busy, report, refused]);

  async function take(file: File): Promise<void> {
    setStep({});
    try {
      await prepare();
      if (await looksLikeBackup(file)) {
        setStep({ share: 0 });
        setStep({ report: await restore(file, keeper, (share) => setStep({ share })) });
      } else setStep({ imported: await importGame(file) });
    } catch (error) {
      setStep((step) => ({ ...step, refused: { name: file.name, error } }));
    }
    onChange();
  }

  const notice = (busy || report || refused) && (
    <div ref={place} class="stack">
      {busy && <Working text={t("backup.working")} share={share} />}
      {report && <Restored report={report} />}
      {refused && <RefusedFile {...refused} />}
      {refused && Boolean(share) && <Callout tone="note">{t("backup.broken_off")}</Callout>}
    </div>
  );
  return { take, busy, notice, imported };
}
