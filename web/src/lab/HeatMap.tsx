import { useState } from "preact/hooks";
import { useFetched } from "../ui/useFetched";
import { lab } from "./api";
import type { Asking, Heat, HeatCell } from "./wire";
import { fine, signed, titled } from "./words";

const MEASURES = {
  better: "Chance that the row comes off better",
  worse: "Chance that the row comes off worse",
  edge: "The row's advantage, weighing how hard it wins",
} as const;
const VIEWS = { change: "The change", after: "Your rules", before: "As published" } as const;

const told = (heat: Heat | null) => (heat ? `better ${fine(heat.better)}, worse ${fine(heat.worse)}` : "unknown");

function Choose<K extends string>(props: {
  label: string;
  choices: Record<K, string>;
  value: K;
  onPick: (key: K) => void;
}) {
  return (
    <select
      aria-label={props.label}
      value={props.value}
      onChange={(event) => props.onPick(event.currentTarget.value as K)}
    >
      {Object.entries<string>(props.choices).map(([key, text]) => (
        <option key={key} value={key}>
          {text}
        </option>
      ))}
    </select>
  );
}

/** Every troop type against every other. Red is good for the row, and blue for the column. */
export function HeatMap({ asking, axes, changed }: { asking: Asking; axes: readonly string[]; changed: boolean }) {
  const [measure, setMeasure] = useState<keyof typeof MEASURES>("better");
  const [chosen, setView] = useState<keyof typeof VIEWS>("change");
  const key = JSON.stringify(asking);
  const { value, problem } = useFetched(async () => ({ key, map: await lab.heats(asking) }), key);
  if (!value) return problem ? <p role="alert">{problem}</p> : <p class="quiet">Working out every pairing…</p>;
  const { types, cells } = value.map;
  const view = changed ? chosen : "after";
  const figure = ({ before, after }: HeatCell) => {
    if (view === "change") return before && after ? after[measure] - before[measure] : null;
    return (view === "after" ? after : before)?.[measure] ?? null;
  };
  const strongest = Math.max(0.05, ...cells.map((cell) => Math.abs(figure(cell) ?? 0)));
  const paint = (share: number) => {
    const hue = share >= 0 === (measure !== "worse") ? "--lab-red" : "--lab-blue";
    return `color-mix(in srgb, var(${hue}) ${(62 * Math.abs(share)) / strongest}%, transparent)`;
  };
  const [rowKey, columnKey] = axes.map((axis) => titled(axis.replace(/\.?type$/, "") || "own"));
  return (
    <>
      <div class="lab-bar">
        <Choose label="Measure" choices={MEASURES} value={measure} onPick={setMeasure} />
        {changed && <Choose label="Rules shown" choices={VIEWS} value={view} onPick={setView} />}
      </div>
      <div class="lab-heat" aria-busy={value.key !== key}>
        <table>
          <thead>
            <tr>
              <td class="quiet">
                {rowKey} ↓ {columnKey} →
              </td>
              {types.map((type) => (
                <th key={type} scope="col">
                  <span>{titled(type)}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {types.map((row, i) => (
              <tr key={row}>
                <th scope="row">{titled(row)}</th>
                {cells.slice(i * types.length, (i + 1) * types.length).map((cell, j) => {
                  const share = figure(cell);
                  const odds = changed
                    ? `as published ${told(cell.before)}; yours ${told(cell.after)}`
                    : told(cell.after);
                  const points = Math.round(100 * (share ?? 0));
                  return (
                    <td
                      key={types[j]}
                      title={`${titled(row)} against ${titled(types[j] ?? "")}: ${cell.refusal || odds}`}
                      style={{ background: paint(share ?? 0) }}
                    >
                      {share === null ? "·" : view === "change" || measure === "edge" ? signed(points) : points}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <small class="quiet">
        {cells.every(({ after }) => after?.exact ?? true) ? "Exact" : "Partly sampled"}, in{" "}
        {view === "change" ? "percentage points" : "per cent"}. A dot marks a pairing that the rules do not allow.
      </small>
    </>
  );
}
