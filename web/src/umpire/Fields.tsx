import { useId, useState } from "preact/hooks";
import type { Values } from "./api";
import { Picker } from "./Picker";
import { runs } from "./runs";
import type { Field } from "./wire";

const FEW_OPTIONS = 6;

export function faultOf({ fault, kind, value, min }: Field): string {
  const wanted = kind === "distance" || (kind === "pieces" && min > 0);
  return fault || (wanted && value === "" ? "This is needed." : "");
}

interface Control {
  field: Field;
  value: string;
  fault: string;
  set: (value: string) => void;
}

function Choice({ field: { label, options }, value, set }: Control) {
  if (options.length > FEW_OPTIONS || value === "") {
    return (
      <label class="line">
        <span>{label}</span>
        <select value={value} onChange={(event) => set(event.currentTarget.value)}>
          {value === "" && <option value="">not given</option>}
          {options.map(({ id, label }) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
        </select>
      </label>
    );
  }
  return (
    <fieldset class="chips">
      <legend>{label}</legend>
      {options.map(({ id, label }) => (
        <button key={id} type="button" aria-pressed={id === value} onClick={() => set(id)}>
          {label}
        </button>
      ))}
    </fieldset>
  );
}

function Typed({ field: { label, kind, min, max }, value, fault, set }: Control) {
  const id = useId();
  const step = (by: number) => {
    const next = Math.max(min, Math.min(max, (Number(value) || 0) + by));
    return (
      <button
        type="button"
        aria-label={`${by < 0 ? "Fewer" : "More"}: ${label}`}
        disabled={String(next) === value}
        onClick={() => set(String(next))}
      >
        {by < 0 ? "−" : "+"}
      </button>
    );
  };
  return (
    <div class={`line ${kind}`}>
      <label for={id}>{label}</label>
      {kind === "count" && step(-1)}
      <input
        id={id}
        {...(kind === "secret" ? { type: "password" } : { type: "text" })}
        inputMode={kind === "text" ? "text" : kind === "distance" ? "decimal" : "numeric"}
        autoComplete="off"
        value={value}
        aria-invalid={fault !== ""}
        aria-describedby={fault ? `${id}-fault` : undefined}
        onInput={(event) => set(event.currentTarget.value)}
      />
      {kind === "count" && step(1)}
      {fault && (
        <small id={`${id}-fault`} role="alert">
          {fault}
        </small>
      )}
    </div>
  );
}

function Blank(control: Control) {
  const { field, value, fault, set } = control;
  if (field.kind !== "flag" && field.kind !== "choice") return <Typed {...control} />;
  return (
    <>
      {field.kind === "choice" ? (
        <Choice {...control} />
      ) : (
        <button
          type="button"
          class="tick"
          aria-pressed={value === "true"}
          onClick={() => set(String(value !== "true"))}
        >
          {field.label}
        </button>
      )}
      {fault && <small role="alert">{fault}</small>}
    </>
  );
}

interface Props {
  fields: readonly Field[];
  typed: Values;
  /** Until the page has been sent, a field that nobody has touched is not yet at fault. */
  tried?: boolean;
  onChange: (key: string, value: string) => void;
}

/** The blanks of a page, under the names of those whom they concern. */
export function Fields({ fields, typed, tried = false, onChange }: Props) {
  const [picking, setPicking] = useState("");
  const control = (field: Field): Control => ({
    field,
    value: typed[field.key] ?? field.value,
    fault: tried ? faultOf(field) : field.key in typed ? field.fault : "",
    set: (value) => {
      // A list closes once it is picked from, unless it is one that usually takes several.
      const several = field.max > 1 && (picking === field.key || field.max > FEW_OPTIONS);
      setPicking(field.kind === "pieces" && several ? field.key : "");
      onChange(field.key, value);
    },
  });
  return (
    <>
      {runs(fields, (field) => (field.kind === "pieces" ? field.key : `${field.side} ${field.about}`)).map((run) => {
        const [first] = run;
        return first.kind === "pieces" ? (
          <Picker
            key={first.key}
            {...control(first)}
            open={picking === first.key}
            onToggle={(open) => setPicking(open ? first.key : "")}
          />
        ) : (
          <fieldset key={first.key} class={`blanks side-${first.side}`}>
            {first.about && <legend>{first.about}</legend>}
            {run.map((field) => (
              <Blank key={field.key} {...control(field)} />
            ))}
          </fieldset>
        );
      })}
    </>
  );
}
