import { Dice, Tally } from "../panels/Tally";
import type { Line, Roll } from "../wire";
import { runs } from "./runs";
import type { Remark } from "./wire";

/** One column of a tally in a line, such as "5 + 3 − 1 = 7". */
function sum(lines: readonly Line[]): string {
  const end = lines.findLastIndex((line) => line.kind === "total");
  const start = lines.slice(0, Math.max(0, end)).findLastIndex((line) => line.kind === "total");
  const terms = lines.slice(start + 1, Math.max(0, end)).filter((line) => line.kind === "add");
  const added = terms.map(({ value }, i) => (value < 0 ? `− ${-value}` : i > 0 ? `+ ${value}` : `${value}`)).join(" ");
  const total = start >= 0 ? "" : terms.length > 1 ? `${added} = ${lines[end]?.value}` : added;
  const dice = lines.flatMap((line) => line.dice);
  // A total with no dice in it is what percentile dice are thrown against, and otherwise says what it is.
  const apart = total !== "" && dice.length > 0 && terms.every((line) => line.dice.length === 0);
  const label = dice[0]?.sides === 100 ? "against" : `${lines[end]?.text}:`;
  // A figure that only repeats a die or the total says nothing new.
  const figures = lines
    .slice(end + 1)
    .filter(
      ({ kind, dice, value }) =>
        kind === "figure" && !(dice.length === 1 && value === (end < 0 ? dice[0]?.face : lines[end]?.value)),
    );
  return [apart ? `${label} ${total}` : total, ...figures.map(({ text, value }) => `${text.split(",")[0]}: ${value}`)]
    .filter(Boolean)
    .join("; ");
}

function Rolled({ title, roll: { lines, outcome } }: { title: string; roll: Roll }) {
  const columns = runs(lines, (line) => `${line.side} ${line.who}`);
  return (
    <details>
      <summary>
        <small class="quiet">{title}</small>
        {columns.map((column, i) => (
          <span key={i} class="sum">
            {columns.length > 1 && column[0].who && <span class="who">{column[0].who}</span>} <Dice lines={column} />
            {column.some((line) => line.dice.length > 0) && " "}
            {sum(column)}
          </span>
        ))}
        <strong>{outcome}</strong>
      </summary>
      <Tally lines={lines} />
    </details>
  );
}

/** What an entry has come to. Folded, it hides what came before its last roll. */
export function Story({ story, folded = false }: { story: readonly Remark[]; folded?: boolean }) {
  const from = folded
    ? Math.max(
        0,
        story.findLastIndex((remark) => remark.roll),
      )
    : 0;
  if (story.length === 0) return null;
  return (
    <ol class="tale">
      {from > 0 && (
        <li>
          <details>
            <summary>
              <small class="quiet">Before that</small>
            </summary>
            <Story story={story.slice(0, from)} />
          </details>
        </li>
      )}
      {story.slice(from).map(({ text, side, instruction, roll }, i) => (
        <li key={from + i} class={`side-${side} ${instruction ? "instruction" : ""}`}>
          {roll ? <Rolled title={text} roll={roll} /> : text}
        </li>
      ))}
    </ol>
  );
}
