import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../../ui/Icon";
import type { Shop } from "../api";
import { at, type Doc, docsOf } from "../doc";
import { Field } from "../Fields";
import type { Sketch } from "../wire";
import type { Easel } from "./easel";
import type { Chart } from "./shapes";

/** What every panel is given. There is no chart until the scenario has once been laid out. */
export interface Panel {
  easel: Easel;
  shop: Shop;
  sketch: Sketch;
  chart: Chart | undefined;
}

interface Props extends Pick<Panel, "easel" | "sketch"> {
  path: string;
  title: (entry: Doc) => string;
  note?: (entry: Doc) => string;
  /** The controls of the entry that is selected. */
  children: (path: string, entry: Doc) => ComponentChildren;
}

/** A list in which the selected entry opens to be edited. */
export function Rows({ easel, sketch, path, title, note, children }: Props) {
  const selected = easel.selected.value;
  const open = useRef<HTMLLIElement>(null);
  useEffect(() => {
    open.current?.scrollIntoView({ block: "nearest" });
  }, [selected]);
  return (
    <ul class="rows">
      {docsOf(at(easel.draft.doc.value, path)).map((entry, i) => {
        const own = `${path}.${i}`;
        const isOpen = own === selected;
        return (
          <li key={i} ref={isOpen ? open : null} class={sketch.faults.some((it) => it.path === own) ? "faulty" : ""}>
            <button type="button" aria-expanded={isOpen} onClick={() => easel.select(isOpen ? path : own)}>
              {title(entry)}
              <small class="quiet">{note?.(entry)}</small>
            </button>
            {isOpen && (
              <div class="fields">
                {children(own, entry)}
                <button type="button" onClick={() => easel.remove()}>
                  <Icon icon="bin" /> Remove
                </button>
              </div>
            )}
          </li>
        );
      })}
    </ul>
  );
}

export function PlaceFields({ easel: { draft }, path }: { easel: Easel; path: string }) {
  if (!at(draft.doc.value, path)) return null;
  return (
    <>
      <Field draft={draft} path={`${path}.0`} label="East" number />
      <Field draft={draft} path={`${path}.1`} label="North" number />
    </>
  );
}
