import "./sharing.css";
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { useLoad } from "./async";
import { Button } from "./Button";
import { copyText } from "./clipboard";
import { toast } from "./messages";

/** The most that any QR code holds. */
const QR_BYTES = 2953;

/** `children` are shown instead if the link is too long for one. */
export function Qr({ link, children }: { link: string; children?: ComponentChildren }) {
  const fits = link.length <= QR_BYTES;
  const { data } = useLoad(
    async () => (fits ? (await import("uqr")).encode(link, { border: 4, boostEcc: true }) : undefined),
    [link],
  );
  if (!fits) return <>{children}</>;
  const size = data?.size ?? 1;
  const path = data?.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("invite.qr")}>
      <path d={path?.join("")} shape-rendering="crispEdges" />
    </svg>
  );
}

/** The link stays on show, to be copied by hand where a browser allows nothing else. */
export function ShareLink({ link }: { link: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  async function copy() {
    const worked = await copyText(link);
    setCopied(worked);
    if (!worked) field.current?.select();
    toast(worked ? t("invite.copied") : t("invite.copy_by_hand"));
  }
  return (
    <div class="share-link">
      <input
        ref={field}
        class="input"
        readOnly
        aria-label={t("invite.link")}
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Button kind="primary" icon={copied ? "check" : "copy"} onClick={copy}>
        {t("invite.copy")}
      </Button>
      {"share" in navigator && (
        // Sharing rejects when the user closes the sheet.
        <Button
          icon="upload"
          label={t("invite.share")}
          onClick={() => navigator.share({ url: link }).catch(() => {})}
        />
      )}
    </div>
  );
}
