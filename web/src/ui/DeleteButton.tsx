import { useState } from "preact/hooks";
import { Confirm } from "./Dialog";
import { IconButton } from "./Icon";

/** A bin, which asks before it deletes. The children say what would be lost. */
export function DeleteButton(props: { name: string; onDelete: () => void; children: string }) {
  const { name, onDelete, children } = props;
  const [asking, setAsking] = useState(false);
  return (
    <>
      <IconButton icon="bin" label={`Delete ${name}`} onClick={() => setAsking(true)} />
      {asking && (
        <Confirm title={`Delete ${name}?`} no="Keep it" yes="Delete" onClose={() => setAsking(false)} onYes={onDelete}>
          {children}
        </Confirm>
      )}
    </>
  );
}
