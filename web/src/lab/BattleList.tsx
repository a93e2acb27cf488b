import { useEffect, useState } from "preact/hooks";
import { reasonOf } from "../api";
import { percent } from "../panels/percent";
import { replayLink } from "../ui/route";
import { useFetched } from "../ui/useFetched";
import { lab } from "./api";
import type { Fought, StudyView } from "./wire";
import { titled } from "./words";

const PAGE = 12;

/** A row of -1 is every row, and an empty end is any. */
export interface Filter {
  row: string;
  end: string;
}

interface Props {
  id: string;
  view: StudyView;
  /** The list is fetched again when this changes. */
  version: number;
  filter: Filter;
  onFilter: (filter: Filter) => void;
}

/** A study's battles, each of which opens as a replay. */
export function BattleList({ id, view: { rows, kind }, version, filter, onFilter }: Props) {
  const [from, setFrom] = useState(0);
  const [opening, setOpening] = useState(0);
  const [problem, setProblem] = useState("");
  useEffect(() => setFrom(0), [filter]);
  const query = { ...filter, from: `${from}` };
  const { count = 0, page = [] } =
    useFetched(() => lab.battles(id, query), JSON.stringify([query, version])).value ?? {};
  const watch = async (number: number) => {
    setOpening(number);
    try {
      location.hash = replayLink((await lab.replay(id, number)).game);
    } catch (error) {
      setProblem(reasonOf(error));
      setOpening(0);
    }
  };
  const named =
    rows[Number(filter.row)] ?? (kind === "tournament" ? { army: "the first", enemy: "the second" } : rows[0]);
  const result = ({ row, end, cause }: Fought) => {
    if (end === "failed") return `Failed: ${cause}`;
    return end === "drawn" ? "Drawn" : `Won by ${end === "won" ? rows[row]?.army : rows[row]?.enemy}`;
  };
  return (
    <div class="lab-stack">
      <div class="lab-bar">
        <h2>The battles</h2>
        <select
          aria-label="Row"
          value={filter.row}
          onChange={(event) => onFilter({ ...filter, row: event.currentTarget.value })}
        >
          <option value="-1">All</option>
          {rows.map(({ label }, row) => (
            <option key={row} value={row}>
              {label}
            </option>
          ))}
        </select>
        <select
          aria-label="Result"
          value={filter.end}
          onChange={(event) => onFilter({ ...filter, end: event.currentTarget.value })}
        >
          <option value="">Any result</option>
          <option value="won">Won by {named?.army}</option>
          <option value="lost">Won by {named?.enemy}</option>
          <option value="drawn">Drawn</option>
          <option value="failed">Failed</option>
        </select>
      </div>
      {problem && <p role="alert">{problem}</p>}
      <div class="lab-figures lab-battles">
        <table>
          <thead>
            <tr>
              {[
                "battle",
                kind === "tournament" ? "armies" : "rules",
                "result",
                "end",
                "turns",
                "losses",
                "enemy's",
                "seed",
              ].map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
              <td />
            </tr>
          </thead>
          <tbody>
            {page.map((battle) => (
              <tr key={battle.number}>
                <td>{battle.number}</td>
                <td>{rows[battle.row]?.label}</td>
                <td colSpan={battle.end === "failed" ? 5 : 1}>{result(battle)}</td>
                {battle.end !== "failed" &&
                  [titled(battle.cause), battle.turns, percent(battle.losses), percent(battle.enemyLosses)].map(
                    (cell, column) => <td key={column}>{cell}</td>,
                  )}
                <td class="quiet">{battle.seed}</td>
                <td>
                  <button
                    type="button"
                    aria-label={`Watch battle ${battle.number}`}
                    disabled={opening > 0}
                    onClick={() => watch(battle.number)}
                  >
                    {opening === battle.number ? "Opening…" : "Watch"}
                  </button>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div class="actions">
        <span class="quiet">
          {count === 0 ? "No such battles" : `${from + 1} to ${from + page.length} of ${count}`}
        </span>
        <button type="button" disabled={from === 0} onClick={() => setFrom(from - PAGE)}>
          Earlier
        </button>
        <button type="button" disabled={from + PAGE >= count} onClick={() => setFrom(from + PAGE)}>
          Later
        </button>
      </div>
    </div>
  );
}
