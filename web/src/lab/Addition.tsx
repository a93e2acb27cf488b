import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";
import type { Rules } from "./Rules";
import { BlankField } from "./Situation";
import type { Blank, Section, Value } from "./wire";
import { heading, last, titled } from "./words";

const LABELS: Record<string, string> = {
  entry: "Add one of your own",
  modifier: "Add a modifier",
  ban: "Forbid something",
  rows: "Change the rows",
};

interface Props {
  section: Section;
  /** Sets the entry under this key, or with no key the whole section. */
  onDone: (key: string | null, value: unknown) => void;
}

function Form({
  onSubmit,
  children,
}: {
  onSubmit: (typed: (name: string) => string) => void;
  children: ComponentChildren;
}) {
  const submit = (event: SubmitEvent & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    const data = new FormData(event.currentTarget);
    onSubmit((name) => String(data.get(name)).trim());
  };
  return (
    <form class="lab-stack" onSubmit={submit}>
      {children}
      <button type="submit" class="primary">
        Make it so
      </button>
    </form>
  );
}

/** A key for a name, which no entry has yet. */
function keyFor(name: string, taken: Section): string {
  const keys = [...taken.values, ...taken.parts].map(({ path }) => last(path));
  const stem =
    name
      .toLowerCase()
      .match(/[\p{L}\d]+/gu)
      ?.join("-") ?? "house";
  let key = stem;
  for (let copy = 2; keys.includes(key) || /^(text|origin|like|options|columns|value|when)$/.test(key); copy++)
    key = `${stem}-${copy}`;
  return key;
}

function NewEntry({ section, onDone }: Props) {
  return (
    <Form onSubmit={(typed) => onDone(keyFor(typed("text"), section), { like: typed("like"), text: typed("text") })}>
      <label class="field">
        Name
        <input name="text" required />
      </label>
      <label class="field">
        Starts as a copy of
        <select name="like">
          {section.parts
            .filter((part) => !part.own)
            .map(({ path, text }) => (
              <option key={last(path)} value={last(path)}>
                {text || titled(last(path))}
              </option>
            ))}
        </select>
      </label>
    </Form>
  );
}

const usual = ({ kind, options, min }: Blank) =>
  kind === "flag" ? "true" : (options[0] ?? (kind === "number" ? `${min}` : ""));

function NewCondition({ section, onDone }: Props) {
  const [when, setWhen] = useState<Record<string, string>>({});
  const add = (key: string) => {
    const blank = section.conditions.find((each) => each.key === key);
    if (blank) setWhen({ ...when, [key]: usual(blank) });
  };
  const ban = section.adds === "ban";
  const submit = (typed: (name: string) => string) =>
    onDone(keyFor(typed("text"), section), { ...(ban ? {} : { value: typed("value") }), text: typed("text"), when });
  return (
    <Form onSubmit={submit}>
      <label class="field">
        {ban ? "The reason, as players will be told it" : "Name"}
        <input name="text" required />
      </label>
      {!ban && (
        <label class="field">
          Adds to the roll
          <input name="value" type="number" defaultValue="1" required />
        </label>
      )}
      {section.conditions
        .filter(({ key }) => key in when)
        .map((blank) => (
          <div key={blank.key} class="lab-bar">
            <BlankField
              blank={{
                ...blank,
                about: titled(blank.key.replace(".", " ")),
                kind: blank.kind === "number" ? "text" : blank.kind,
              }}
              value={when[blank.key] ?? ""}
              onValue={(value) => setWhen({ ...when, [blank.key]: value })}
            />
            <IconButton
              icon="bin"
              label={`Drop the condition ${blank.key}`}
              onClick={() => setWhen(Object.fromEntries(Object.entries(when).filter(([key]) => key !== blank.key)))}
            />
          </div>
        ))}
      <label class="field">
        {Object.keys(when).length === 0 ? "Applies when" : "And when"}
        <select value="" required={Object.keys(when).length === 0} onChange={(event) => add(event.currentTarget.value)}>
          <option value="">Choose a condition…</option>
          {section.conditions
            .filter(({ key }) => !(key in when))
            .map(({ key, about }) => (
              <option key={key} value={key}>
                {titled(key.replace(".", " "))}: {about}
              </option>
            ))}
        </select>
      </label>
    </Form>
  );
}

const plain = ({ kind, cells }: Value) => (kind === "list" ? cells : cells[0]);

/** Each row keeps its cells under a new heading. A copied row starts with those of its model. */
function NewRows({ section, onDone }: Props) {
  const [rows, setRows] = useState(() =>
    [
      ...section.values.map((value) => ({
        heading: heading(last(value.path)),
        cells: plain(value) as unknown,
        words: value.cells.join(", "),
      })),
      ...section.parts.map(({ path, values }) => ({
        heading: heading(last(path)),
        cells: Object.fromEntries(values.map((value) => [last(value.path), plain(value)])),
        words: values.map((value) => value.cells.join(", ")).join("; "),
      })),
    ].map((row, id) => ({ ...row, id })),
  );
  const taken = (row: (typeof rows)[number]) => rows.some((other) => other !== row && other.heading === row.heading);
  const submit = () => onDone(null, Object.fromEntries(rows.map((row) => [row.heading, row.cells])));
  return (
    <Form onSubmit={submit}>
      <p class="quiet">Head a row like 3, 3-4, 7+ or 1 or less. Every total needs just one row.</p>
      {rows.map((row, i) => (
        <div key={row.id} class="lab-bar">
          <input
            aria-label={`Heading of row ${i + 1}`}
            size={9}
            ref={(input) => input?.setCustomValidity(taken(row) ? "Two rows have this heading." : "")}
            required
            value={row.heading}
            onInput={(event) => setRows(rows.with(i, { ...row, heading: event.currentTarget.value }))}
          />
          <span>{row.words}</span>
          <IconButton
            icon="plus"
            label={`Copy row ${i + 1}`}
            onClick={() =>
              setRows(rows.toSpliced(i + 1, 0, { ...row, heading: "", id: Math.max(...rows.map(({ id }) => id)) + 1 }))
            }
          />
          <IconButton icon="bin" label={`Drop row ${i + 1}`} onClick={() => setRows(rows.toSpliced(i, 1))} />
        </div>
      ))}
    </Form>
  );
}

/** The button and dialog that add to a section whatever it takes. */
export function Addition({ rules, section: shown }: { rules: Rules; section: Section }) {
  const [open, setOpen] = useState(false);
  const [problem, setProblem] = useState("");
  // A search may be showing only part of the section.
  const section =
    shown.path.reduce((above, key) => above?.parts.find((part) => last(part.path) === key), rules.draft.value?.rules) ??
    shown;
  const done = async (key: string | null, value: unknown) => {
    const refusal = await rules.edit(key === null ? section.path : [...section.path, key], value);
    setProblem(refusal);
    setOpen(refusal !== "");
  };
  const label = LABELS[section.adds] ?? "";
  const Kind = { entry: NewEntry, rows: NewRows }[section.adds] ?? NewCondition;
  return (
    <>
      <button type="button" class="lab-add" onClick={() => setOpen(true)}>
        {label}
      </button>
      {open && (
        <Dialog title={`${titled(section.path[0] ?? "")}: ${label.toLowerCase()}`} onClose={() => setOpen(false)}>
          <Kind section={section} onDone={done} />
          {problem && <p role="alert">{problem}</p>}
        </Dialog>
      )}
    </>
  );
}
