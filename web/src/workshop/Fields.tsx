import type { ComponentChildren } from "preact";
import { at, docOf, textOf, titled } from "./doc";
import type { Draft } from "./draft";
import type { Setting, Slot } from "./wire";

export interface Option {
  readonly id: string;
  readonly title: string;
}

export const optionsOf = (ids: readonly string[]): Option[] => ids.map((id) => ({ id, title: titled(id) }));

interface SelectProps {
  label: string;
  options: readonly Option[];
  value?: string;
  /** What an empty value is called. Without it, one must be chosen. */
  none?: string | undefined;
  onPick: (id: string) => void;
}

/** With no value it is a menu of actions, which shows its `none` again after each. */
export function Select({ label, options, value = "", none, onPick }: SelectProps) {
  const stray = value && !options.some(({ id }) => id === value) ? [{ id: value, title: value }] : [];
  const pick = ({ currentTarget }: { currentTarget: HTMLSelectElement }) => {
    const id = currentTarget.value;
    currentTarget.value = value;
    onPick(id);
  };
  return (
    <select aria-label={label} value={value} onChange={pick}>
      {none !== undefined && <option value="">{none}</option>}
      {[...options, ...stray].map(({ id, title }) => (
        <option key={id} value={id}>
          {title}
        </option>
      ))}
    </select>
  );
}

export function Labelled({ label, wide, children }: { label: string; wide?: boolean; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children
    <label class={wide ? "field wide" : "field"}>
      <span>{label}</span>
      {children}
    </label>
  );
}

export const Menu = (props: SelectProps & { wide?: boolean }) => (
  <Labelled label={props.label} wide={props.wide ?? false}>
    <Select {...props} />
  </Labelled>
);

interface Bound {
  draft: Draft;
  path: string;
  label: string;
}

const current = ({ draft, path }: Omit<Bound, "label">) => textOf(at(draft.doc.peek(), path));

interface InputProps extends Bound {
  number?: boolean;
  usual?: string | number;
}

function Input({ draft, path, label, number, usual }: InputProps) {
  // An emptied place in a list must keep its position.
  const blank = /\.\d+$/.test(path) ? " " : "";
  const shared = {
    "aria-label": label,
    placeholder: String(usual ?? ""),
    value: current({ draft, path }),
    onInput: ({ currentTarget }: { currentTarget: HTMLInputElement }) =>
      draft.set(path, currentTarget.value || blank, path),
  };
  return number ? <input type="number" step="any" {...shared} /> : <input {...shared} />;
}

export const Field = (props: InputProps & { wide?: boolean }) => (
  <Labelled label={props.label} wide={props.wide ?? false}>
    <Input {...props} />
  </Labelled>
);

export function Prose({ draft, path, label }: Bound) {
  return (
    <Labelled label={label} wide>
      <textarea
        rows={5}
        value={current({ draft, path })}
        onInput={(event) => draft.set(path, event.currentTarget.value, path)}
      />
    </Labelled>
  );
}

export function Choice({ draft, path, ...rest }: Bound & Pick<SelectProps, "options" | "none">) {
  return <Menu {...rest} value={current({ draft, path })} onPick={(id) => draft.set(path, id)} />;
}

const YES_NO = [
  { id: "true", title: "Yes" },
  { id: "false", title: "No" },
];

/** The control for one key of a unit, a leader or an army's traits. */
export function SlotInput({
  draft,
  path: owner,
  slot,
}: {
  draft: Draft;
  path: string;
  slot: Slot & { none?: string };
}) {
  const [path, label] = [`${owner}.${slot.key}`, titled(slot.key)];
  const value = current({ draft, path }) || slot.otherwise;
  const pick = (id: string) => draft.set(path, id === slot.otherwise ? "" : id);
  if (slot.kind === "flag" && slot.otherwise) {
    const checked = value === "true";
    return <input type="checkbox" aria-label={label} checked={checked} onChange={() => pick(String(!checked))} />;
  }
  if (slot.kind === "flag" || slot.kind === "choice") {
    const options = slot.kind === "flag" ? YES_NO : optionsOf(slot.options);
    const none = slot.required || slot.otherwise ? undefined : (slot.none ?? "Usual");
    return <Select label={label} options={options} value={value} none={none} onPick={pick} />;
  }
  return <Input draft={draft} path={path} label={label} number={slot.kind === "number"} usual={slot.otherwise} />;
}

export function SlotFields({ slots, ...owner }: { draft: Draft; path: string; slots: readonly Slot[] }) {
  return (
    <>
      {slots.map((slot) => (
        // biome-ignore lint/a11y/noLabelWithoutControl: SlotInput is the control
        <label key={slot.key} class={slot.kind === "flag" && slot.otherwise ? "tick" : "field"} title={slot.about}>
          <span>{titled(slot.key)}</span>
          <SlotInput {...owner} slot={slot} />
        </label>
      ))}
    </>
  );
}

/** Numbers of the rule data that this document changes for itself. */
export function Settings({ draft, settings }: { draft: Draft; settings: readonly Setting[] }) {
  return (
    <>
      {settings.map(({ path, label, usual }) => {
        const noted = docOf(at(draft.doc.peek(), `rules.${path}`)).value ? ".value" : "";
        return <Field key={path} draft={draft} path={`rules.${path}${noted}`} label={label} usual={usual} number />;
      })}
    </>
  );
}

/** A refusal may have many lines, one for each fault. */
export function Problems({ text }: { text: string | undefined }) {
  if (!text) return null;
  return (
    <div class="problems" role="alert">
      {text.split("\n").map((line, i) => (
        <p key={i}>{line}</p>
      ))}
    </div>
  );
}
