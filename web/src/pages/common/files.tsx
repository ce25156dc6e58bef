import { useRef } from "preact/hooks";
import { call } from "../../transport";
import { attempt, Button } from "../../ui";

const KEEP_URL_MS = 60_000;

/** Hands the content to the browser as a download. */
export function saveFile(name: string, content: string | Blob): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}

interface FileButtonProps {
  label: string;
  disabled?: boolean;
  onFile: (file: File) => void;
}

/** Lets the user pick a file of any type: tablets grey out the endings that they don't know. */
export function FileButton({ label, disabled, onFile }: FileButtonProps) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon="upload" disabled={disabled} onClick={() => picker.current?.click()}>
        {label}
      </Button>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          // Emptied, so that the same file can be picked again once it is mended.
          input.value = "";
          if (file) onFile(file);
        }}
      />
    </>
  );
}

/** Downloads a table's game record. */
export function exportGame({ id, game }: { id: string; game: string }): void {
  attempt(call("record", { id }).then((text) => saveFile(`${game}-${id.slice(0, 6)}.ratz`, text)));
}
