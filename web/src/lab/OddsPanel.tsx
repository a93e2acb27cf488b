import { useEffect, useState } from "preact/hooks";
import { useFetched } from "../ui/useFetched";
import { lab } from "./api";
import { HeatMap } from "./HeatMap";
import { type Keys, Situation } from "./Situation";
import type { Asking, Draft } from "./wire";
import { fine, signed, titled } from "./words";

const MOST_OUTCOMES = 24;

function Shift({ asking, changed }: { asking: Asking; changed: boolean }) {
  const key = JSON.stringify(asking);
  const { value, problem } = useFetched(async () => ({ key, shift: await lab.odds(asking) }), key);
  if (!value) return problem ? <p role="alert">{problem}</p> : null;
  const { shift } = value;
  const both = changed && shift.knownBefore;
  const size = ({ before, after }: { before: number; after: number }) => Math.max(before, after);
  const likeliest = shift.outcomes.toSorted((one, other) => size(other) - size(one)).slice(0, MOST_OUTCOMES);
  const longest = Math.max(...shift.outcomes.map(size));
  const bar = (kind: string, p: number, fraction: string) => (
    <div class={`lab-chance ${kind}`} title={fraction}>
      <i style={{ width: `${(72 * p) / longest}%` }} />
      {fine(p)}
    </div>
  );
  return (
    <table class="lab-shift" aria-busy={value.key !== key}>
      <thead>
        <tr>
          <th>{shift.exact ? "Exact odds" : "Odds from a sample"}</th>
          <td>
            {both && (
              <>
                <span class="lab-key before">as published</span> <span class="lab-key after">your rules</span>
              </>
            )}
          </td>
          <td class="quiet">{both && "points"}</td>
        </tr>
      </thead>
      <tbody>
        {shift.outcomes
          .filter((outcome) => likeliest.includes(outcome))
          .map(({ id, text, before, after, fractionBefore, fractionAfter }) => (
            <tr key={id}>
              <th scope="row">{text.charAt(0).toUpperCase() + text.slice(1)}</th>
              <td>
                {both && bar("before", before, fractionBefore)}
                {bar(changed ? "after" : "before", after, fractionAfter)}
              </td>
              <td>{both && signed(Math.round(1000 * (after - before)) / 10)}</td>
            </tr>
          ))}
      </tbody>
      {shift.outcomes.length > MOST_OUTCOMES && (
        <caption class="quiet">
          The {MOST_OUTCOMES} likeliest of {shift.outcomes.length} outcomes.
        </caption>
      )}
    </table>
  );
}

interface Props {
  draft: Draft;
  search: string;
  shown: "Odds" | "Heat map" | null;
}

/** Odds before and after. Until the user sets a situation, it follows the changes to one that they affect. */
export function OddsPanel({ draft, search, shown }: Props) {
  const [wanted, setWanted] = useState("");
  const [situation, setSituation] = useState<{ procedure: string; keys: Keys; own: boolean }>();
  const [toFinish, setToFinish] = useState(false);
  const [all, setAll] = useState(false);
  const subject = draft.changes.map(({ path }) => path).join();
  useEffect(() => {
    let current = !situation?.own || (wanted !== "" && situation.procedure !== wanted);
    if (current) {
      lab.suggest(draft.text, wanted, search).then(
        ({ procedure, keys }) => {
          const found = Object.fromEntries(keys.map(({ key, value }) => [key, value]));
          if (current)
            setSituation((old) =>
              old?.own && old.procedure === procedure ? old : { procedure, keys: found, own: false },
            );
        },
        () => {},
      );
    }
    return () => {
      current = false;
    };
  }, [subject, wanted]);
  const test = draft.procedures.find(({ id }) => id === situation?.procedure);
  if (!shown) return null;
  if (!situation || !test) return <p class="quiet">Looking for a telling situation…</p>;
  const heat = shown === "Heat map";
  const keys = Object.entries(situation.keys).map(([key, value]) => ({ key, value }));
  const asking = { text: draft.text, procedure: test.id, keys, toFinish: toFinish && test.rounds };
  const changed = draft.changes.length > 0;
  const answer = () => {
    if (!heat) return <Shift asking={asking} changed={changed} />;
    if (test.axes.length > 0) return <HeatMap asking={asking} axes={test.axes} changed={changed} />;
    const others = draft.procedures.filter(({ axes }) => axes.length > 0).map(({ title }) => title);
    return <p class="quiet">This roll does not set one troop type against another. Choose {others.join(" or ")}.</p>;
  };
  return (
    <div class="lab-stack">
      <div class="lab-bar">
        <select
          aria-label="The roll"
          value={wanted || test.id}
          onChange={(event) => setWanted(event.currentTarget.value)}
        >
          {draft.procedures.map(({ id, title }) => (
            <option key={id} value={id}>
              {titled(title)}
            </option>
          ))}
        </select>
        {test.rounds && (
          <label class="lab-flag">
            <input type="checkbox" checked={toFinish} onChange={() => setToFinish(!toFinish)} />
            To the finish
          </label>
        )}
        <button type="button" class="lab-add" aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? "Fewer details" : "More details"}
        </button>
      </div>
      <Situation
        blanks={test.blanks.filter(({ key }) => !heat || !test.axes.includes(key))}
        keys={situation.keys}
        all={all}
        onKeys={(next) => setSituation({ procedure: test.id, keys: next, own: true })}
      />
      {answer()}
    </div>
  );
}
