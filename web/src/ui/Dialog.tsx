import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./Icon";

interface Props {
  title: string;
  kind?: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal dialog that is open for as long as it is drawn. */
export function Dialog({ title, kind, onClose, children }: Props) {
  const [dialog, heading] = [useRef<HTMLDialogElement>(null), useId()];
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class={kind} aria-labelledby={heading} onClose={onClose}>
      <h2 id={heading}>{title}</h2>
      {children}
      <IconButton icon="close" label="Close" onClick={onClose} />
    </dialog>
  );
}

export function Paragraphs({ text }: { text: string }) {
  return (
    <>
      {text.split(/\n\s*\n/).map((paragraph, i) => (
        <p key={i}>{paragraph}</p>
      ))}
    </>
  );
}
interface Question extends Pick<Props, "title" | "onClose" | "children"> {
  no: string;
  yes: string;
  onYes: () => void;
}

/** Asks before something that cannot be taken back. */
export function Confirm({ title, no, yes, onClose, onYes, children }: Question) {
  const agree = () => {
    onClose();
    onYes();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <div class="actions">
        <button type="button" onClick={onClose}>
          {no}
        </button>
        <button type="button" class="primary" onClick={agree}>
          {yes}
        </button>
      </div>
    </Dialog>
  );
}
