import type { Blank } from "./wire";
import { titled } from "./words";

export type Keys = Readonly<Record<string, string>>;

export function BlankField({
  blank,
  value,
  onValue,
}: {
  blank: Blank;
  value: string;
  onValue: (value: string) => void;
}) {
  const { about, kind, options, min, max } = blank;
  const change = (event: { currentTarget: { value: string } }) => onValue(event.currentTarget.value);
  if (kind === "flag") {
    return (
      <label class="lab-flag">
        <input
          type="checkbox"
          checked={value === "true"}
          onChange={(event) => onValue(`${event.currentTarget.checked}`)}
        />
        {titled(about)}
      </label>
    );
  }
  if (kind === "choice") {
    return (
      <label class="field">
        {titled(about)}
        <select value={value} onChange={change}>
          {value === "" && <option value="" />}
          {options.map((option) => (
            <option key={option} value={option}>
              {titled(option)}
            </option>
          ))}
        </select>
      </label>
    );
  }
  const limits = kind === "number" ? ({ type: "number", step: "any", min, max } as const) : {};
  return (
    <label class="field">
      {titled(about)}
      <input {...limits} value={value} onChange={change} />
    </label>
  );
}

const partOf = ({ key }: Blank) => (key.includes(".") ? key.slice(0, key.indexOf(".")) : "");

interface Props {
  blanks: readonly Blank[];
  keys: Keys;
  /** Whether to show the keys that are not in use. */
  all: boolean;
  onKeys: (keys: Keys) => void;
}

/** The keys of a roll, a column for each side. */
export function Situation({ blanks, keys, all, onKeys }: Props) {
  const used = (group: string) => blanks.some((blank) => blank.group === group && blank.key in keys);
  const shown = blanks.filter((blank) => (all ? blank.group === "" || used(blank.group) : blank.key in keys));
  const spare = [...new Set(blanks.map(({ group }) => group))].filter((group) => group !== "" && !used(group));
  const bring = (group: string) => {
    const needed = blanks.filter((blank) => blank.group === group && blank.otherwise === "");
    const model = (blank: Blank) =>
      Object.entries(keys).find(([key]) => key.endsWith(blank.key.slice(group.length)))?.[1];
    onKeys({ ...keys, ...Object.fromEntries(needed.map((blank) => [blank.key, model(blank) ?? ""])) });
  };
  const drop = (group: string) =>
    onKeys(Object.fromEntries(Object.entries(keys).filter(([key]) => !key.startsWith(`${group}.`))));
  return (
    <div class="lab-situation">
      {[...new Set(shown.map(partOf))].map((part) => (
        <fieldset key={part}>
          {part && <legend>{titled(part)}</legend>}
          {shown
            .filter((blank) => partOf(blank) === part)
            .map((blank) => (
              <BlankField
                key={blank.key}
                blank={blank}
                value={keys[blank.key] ?? blank.otherwise}
                onValue={(value) => onKeys({ ...keys, [blank.key]: value })}
              />
            ))}
          {part && used(part) && (
            <button type="button" class="lab-add" onClick={() => drop(part)}>
              Take away
            </button>
          )}
        </fieldset>
      ))}
      {all && spare.length > 0 && (
        <select aria-label="Bring in another unit" value="" onChange={(event) => bring(event.currentTarget.value)}>
          <option value="">Bring in…</option>
          {spare.map((group) => (
            <option key={group}>{group}</option>
          ))}
        </select>
      )}
    </div>
  );
}
