import { useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog";
import type { Subject } from "./api";
import { Press } from "./Press";

export function PrintButton({ label = "Print…", ...subject }: Subject & { label?: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        {label}
      </button>
      {open && (
        <Dialog title="Print" kind="press-dialog" onClose={() => setOpen(false)}>
          <Press subject={subject} />
        </Dialog>
      )}
    </>
  );
}
