import { Dice, Tally } from "../panels/Tally";
import type { Line, Roll } from "../wire";
import { runs } from "./runs";
import type { Remark } from "./wire";

/** One column of a tally in a line, such as "5 + 3 − 1 = 7". */
function sum(lines: readonly Line[]): string {
  const end = lines.findIndex((line) => line.kind === "total");
  const terms = lines.slice(0, Math.max(0, end)).filter((line) => line.kind === "add");
  const added = terms.map(({ value }, i) => (value < 0 ? `− ${-value}` : i > 0 ? `+ ${value}` : `${value}`)).join(" ");
  const last = lines.at(-1);
  const figure = last && lines.indexOf(last) > end ? `${last.text} ${last.value}` : "";
  const total = end < 0 || terms.length === 0 ? "" : terms.length > 1 ? `${added} = ${lines[end]?.value}` : added;
  return [total, figure].filter(Boolean).join("; ");
}

function Rolled({ title, roll: { lines, outcome } }: { title: string; roll: Roll }) {
  const columns = runs(lines, (line) => `${line.side} ${line.who}`);
  return (
    <details>
      <summary>
        <small class="quiet">{title}</small>
        {columns.map((column, i) => (
          <span key={i} class="sum">
            {columns.length > 1 && column[0].who && <span class="who">{column[0].who}</span>} <Dice lines={column} />{" "}
            {sum(column)}
          </span>
        ))}
        <strong>{outcome}</strong>
      </summary>
      <Tally lines={lines} />
    </details>
  );
}

/** What an entry has come to. Folded, it shows only its instructions and what came after its last roll. */
export function Story({ story, folded = false }: { story: readonly Remark[]; folded?: boolean }) {
  const from = folded ? story.findLastIndex((remark) => remark.roll) : 0;
  if (story.length === 0) return null;
  return (
    <ol class="tale">
      {story.map(
        ({ text, side, instruction, roll }, i) =>
          (i >= from || instruction) && (
            <li key={i} class={`side-${side} ${instruction ? "instruction" : ""}`}>
              {roll ? <Rolled title={text} roll={roll} /> : text}
            </li>
          ),
      )}
    </ol>
  );
}
