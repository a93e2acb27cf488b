import { useState } from "preact/hooks";
import type { Measure } from "./wire";

const MILLIMETRES: Record<string, number> = { mm: 1, cm: 10, in: 25.4 };

interface Props {
  /** The ruleset's own unit. */
  unit: string;
  measure: Measure;
  onChange: (measure: Measure) => void;
}

/** What the rules' unit of length is on the players' table. A change of unit keeps the length. */
export function MeasureField({ unit, measure, onChange }: Props) {
  const [text, setText] = useState(String(measure.size));
  const set = (typed: string, to: string) => {
    setText(typed);
    onChange({ size: Number(typed.replace(",", ".")), unit: to });
  };
  const convert = (to: string) =>
    set(
      String(Number(((measure.size * (MILLIMETRES[measure.unit] ?? 1)) / (MILLIMETRES[to] ?? 1)).toFixed(3)) || ""),
      to,
    );
  return (
    <div class="line measure">
      <label>
        <span>
          {unit in MILLIMETRES
            ? `Each ${unit === "in" ? "inch" : unit} in the rules is`
            : `Your base width (1 ${unit}) is`}
        </span>
        <input
          type="text"
          inputMode="decimal"
          value={text}
          aria-invalid={!(measure.size > 0)}
          onInput={(event) => set(event.currentTarget.value, measure.unit)}
        />
      </label>
      <select aria-label="Unit of length" value={measure.unit} onChange={(event) => convert(event.currentTarget.value)}>
        {Object.keys(MILLIMETRES).map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      {!(measure.size > 0) && <small role="alert">Give a length above 0.</small>}
    </div>
  );
}
