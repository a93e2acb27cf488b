import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { IconButton } from "../ui/Icon";
import { at, type Doc, docsOf, listOf, renamed, textOf, titled } from "./doc";
import type { Draft } from "./draft";
import { SlotInput } from "./Fields";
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

function Cells({ draft, path, slots, entry }: Pick<Props, "draft" | "path" | "slots"> & { entry: Doc }) {
  // An army may have a thousand rows, of which typing changes one.
  return useMemo(
    () => (
      <>
        {slots.map((slot) => (
          <td key={slot.key} class={`slot-${slot.key === "name" ? "name" : slot.kind}`}>
            <SlotInput draft={draft} path={path} slot={slot} />
          </td>
        ))}
      </>
    ),
    [entry, path, slots],
  );
}

/** A list of units, leaders or figures, with a row of controls for each. */
export function EntryTable({ draft, path, slots, points, faults = [], more }: Props) {
  const entries = docsOf(at(draft.doc.value, path));
  const copy = (entry: Doc, index: number) =>
    draft.set(path, listOf(entries).toSpliced(index + 1, 0, entry.name ? renamed(entry, entries) : entry));
  if (entries.length === 0) return null;
  return (
    <div class="entries">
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
          return (
            <tbody key={index}>
              <tr>
                <Cells draft={draft} path={own} slots={slots} entry={entry} />
                {points && <td class="points">{points[index] || ""}</td>}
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
