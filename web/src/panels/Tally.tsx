import type { Die, Line } from "../wire";

const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];
const ORIGINS: Record<string, string> = {
  printed: "The source states this rule",
  inferred: "Rebuilt from damaged text or from notes on the source",
  ours: "The source is silent, and Acies fills the gap",
  house: "From your house rules",
};

export function DieFace({ die: { face, sides }, side }: { die: Die; side: string | null }) {
  return (
    <svg class={`die side-${side}`} viewBox="-12 -12 24 24" role="img" aria-label={`${face} on a d${sides}`}>
      {sides === 6 ? (
        <>
          <rect x="-11" y="-11" width="22" height="22" rx="4.5" />
          {[...(PIPS[face] ?? "")].map(Number).map((cell) => (
            <circle key={cell} cx={((cell % 3) - 1) * 5.6} cy={(Math.floor(cell / 3) - 1) * 5.6} r="2.2" />
          ))}
        </>
      ) : (
        <>
          <path d="M0-12l11.5 6v12L0 12l-11.5-6v-12z" />
          <text y="4.5">{face}</text>
        </>
      )}
    </svg>
  );
}

export function Dice({ lines }: { lines: readonly Line[] }) {
  return (
    <span class="dice">
      {lines.flatMap(({ dice, side }, i) => dice.map((die, j) => <DieFace key={`${i} ${j}`} die={die} side={side} />))}
    </span>
  );
}

const figure = ({ kind, value, dice }: Line) =>
  `${kind === "add" && value >= 0 && dice.length === 0 ? "+" : ""}${value}`.replace("-", "−");

export function Origin({ origin }: { origin: string }) {
  return (
    <span class={`origin ${origin}`} title={ORIGINS[origin]}>
      {origin}
    </span>
  );
}

function Cited({
  line,
  path,
  onRule,
}: {
  line: Line;
  path: string | null | undefined;
  onRule: ((path: string) => void) | undefined;
}) {
  const words = (
    <>
      {line.text} <Dice lines={[line]} />
    </>
  );
  if (!path || !onRule) return words;
  return (
    <button type="button" class="cited" title="Open this rule" onClick={() => onRule(path)}>
      {words}
    </button>
  );
}

/** The lines of a roll, under the name of whom each belongs to, with the origin of each rule. */
export function Tally({ lines, onRule }: { lines: readonly Line[]; onRule?: ((path: string) => void) | undefined }) {
  // A bare die or a total has no rule of its own, and opens the table that it is read on.
  const table = lines.findLast((line) => line.rule)?.rule;
  const columns = Map.groupBy(lines, (line) => `${line.side} ${line.who}`);
  return (
    <>
      {[...columns].map(([key, column]) => (
        <table key={key} class={`tally side-${column[0]?.side}`}>
          {column[0]?.who && <caption>{column[0].who}</caption>}
          <tbody>
            {column.map((line, i) => (
              <tr key={i} class={line.kind}>
                <th scope="row">
                  <Cited line={line} path={line.rule ?? table} onRule={onRule} />
                </th>
                <td>{line.origin && <Origin origin={line.origin} />}</td>
                <td class="value">{figure(line)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </>
  );
}
