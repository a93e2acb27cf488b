import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { IconButton } from "../ui/Icon";
import { at, type Doc, docsOf, listOf, renamed, textOf, titled } from "./doc";
import type { Draft } from "./draft";
import { Select, SlotInput } from "./Fields";
import type { Slot, Trouble } from "./wire";

interface Props {
  draft: Draft;
  path: string;
  slots: readonly Slot[];
  points?: readonly number[] | undefined;
  faults?: readonly Trouble[] | undefined;
  /** A further button for each row. */
  more?: ((index: number) => ComponentChildren) | undefined;
}

/** Rows at a time. An army may have a thousand, each with a dozen controls. */
const PAGE = 50;

function Cells({ draft, path, slots, entry }: Pick<Props, "draft" | "path" | "slots"> & { entry: Doc }) {
  // Typing changes only one row.
  return useMemo(
    () => (
      <>
        {slots.map((slot) => (
          <td key={slot.key} class={`slot-${slot.key === "name" ? "name" : slot.kind}`} data-label={titled(slot.key)}>
            <SlotInput draft={draft} path={path} slot={slot} />
          </td>
        ))}
      </>
    ),
    [entry, path, slots],
  );
}

/** The first row of the page in sight, which follows an entry that is added at the end. */
function usePage(entries: readonly Doc[]): [number, (first: number) => void] {
  const [first, setFirst] = useState(0);
  const before = useRef(entries);
  const last = Math.floor(Math.max(0, entries.length - 1) / PAGE) * PAGE;
  useEffect(() => {
    if (entries.length === before.current.length + 1 && entries.at(-2) === before.current.at(-1)) setFirst(last);
    before.current = entries;
  });
  return [Math.min(first, last), setFirst];
}

/** A list of units, leaders or figures, with a row of controls for each. */
export function EntryTable({ draft, path, slots, points, faults = [], more }: Props) {
  const entries = docsOf(at(draft.doc.value, path));
  const copy = (entry: Doc, index: number) =>
    draft.set(path, listOf(entries).toSpliced(index + 1, 0, entry.name ? renamed(entry, entries) : entry));
  const [first, setFirst] = usePage(entries);
  const pages = Array.from({ length: Math.ceil(entries.length / PAGE) }, (_, page) => {
    const [from, to] = [page * PAGE, Math.min(entries.length, (page + 1) * PAGE)];
    return { id: String(from), title: `${from + 1} to ${to} of ${entries.length}` };
  });
  if (entries.length === 0) return null;
  return (
    <div class="entries">
      {pages.length > 1 && (
        <Select label="Rows shown" options={pages} value={String(first)} onPick={(id) => setFirst(Number(id))} />
      )}
      <table>
        <thead>
          <tr>
            {slots.map((slot) => (
              <th key={slot.key} title={slot.about}>
                {titled(slot.key)}
              </th>
            ))}
            {points && <th class="points">Points</th>}
            <td />
          </tr>
        </thead>
        {entries.map((entry, index) => {
          const [own, name] = [`${path}.${index}`, textOf(entry.name ?? entry.type)];
          const wrong = faults.filter((fault) => fault.path === own).map((fault) => fault.message);
          // A faulty row is shown on every page.
          if (wrong.length === 0 && (index < first || index >= first + PAGE)) return null;
          return (
            <tbody key={index}>
              <tr>
                <Cells draft={draft} path={own} slots={slots} entry={entry} />
                {points && (
                  <td class="points" data-label="Points">
                    {points[index] || ""}
                  </td>
                )}
                <td class="row-actions">
                  {more?.(index)}
                  <IconButton icon="plus" label={`Copy ${name}`} onClick={() => copy(entry, index)} />
                  <IconButton icon="bin" label={`Remove ${name}`} onClick={() => draft.set(own, undefined)} />
                </td>
              </tr>
              {wrong.length > 0 && (
                <tr>
                  <td colSpan={slots.length + 2}>
                    <p role="alert">{wrong.join("; ")}</p>
                  </td>
                </tr>
              )}
            </tbody>
          );
        })}
      </table>
    </div>
  );
}
