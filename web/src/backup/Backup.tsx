import { host } from "#host";
import { keeper } from "#keeper";
import { t } from "../i18n";
import { Callout } from "../pages/common/Callout";
import { FileButton, saveFile } from "../pages/common/files";
import { Button, Note, useAction, useLoad } from "../ui";
import { writeBackup } from "./file";
import { itemPieces } from "./items";
import type { RestoreReport } from "./restore";
import "./backup.css";

const NAMED_PARTS = 20;

async function backUp(): Promise<void> {
  const today = new Date(Date.now() - 60_000 * new Date().getTimezoneOffset()).toISOString().slice(0, 10);
  saveFile(`ratz-backup-${today}.json`, await writeBackup(itemPieces(), keeper.pieces()));
}

interface BackupProps {
  busy: boolean;
  onFile: (file: File) => void;
  beforeSaving: () => Promise<void>;
}

/** All that this device keeps, to and from one file. */
export function Backup({ busy, onFile, beforeSaving }: BackupProps) {
  const [save, saving] = useAction(() => beforeSaving().then(backUp));
  const { data: kept } = useLoad(async () => (await navigator.storage?.persisted()) ?? false, [busy]);
  return (
    <section class="panel stack backup">
      <h2>{t("backup.title")}</h2>
      <p>{t("backup.about")}</p>
      {kept === false && !host.hasServer && <Note>{t("site.not_kept")}</Note>}
      <div class="row">
        <Button icon="download" disabled={busy || saving} onClick={save}>
          {t("backup.save")}
        </Button>
        <FileButton label={t("backup.restore")} disabled={busy} onFile={onFile} />
      </div>
    </section>
  );
}

export function Restored({ report }: { report: RestoreReport }) {
  const { games, boards, more, damaged, isCutShort, needSite, isAnothers } = report;
  const isWhole = damaged.size === 0 && !isCutShort && !needSite && !isAnothers;
  return (
    <Callout tone={isWhole ? "good" : "note"} role="status">
      {games + boards > 0 && <p>{t("backup.restored", { games, boards })}</p>}
      {more && <p>{t("backup.more")}</p>}
      {games + boards === 0 && !more && <p>{t(isWhole ? "backup.all_here" : "backup.nothing")}</p>}
      {needSite > 0 && <p>{t("backup.needs_site", { games: needSite })}</p>}
      {isAnothers && <p>{t("backup.anothers")}</p>}
      {isCutShort && (
        <p>
          <strong>{t("backup.cut_short")}</strong>
        </p>
      )}
      {damaged.size > 0 && (
        <>
          <strong>{t("backup.damaged")}</strong>
          <ul class="backup-damaged">
            {[...damaged].slice(0, NAMED_PARTS).map((name) => (
              <li key={name}>{name}</li>
            ))}
            {damaged.size > NAMED_PARTS && (
              <li>{t("backup.others", { count: damaged.size - NAMED_PARTS })}</li>
            )}
          </ul>
        </>
      )}
    </Callout>
  );
}
