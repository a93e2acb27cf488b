import { useState } from "preact/hooks";
import { reasonOf } from "../api";
import { Menu } from "../home/Setup";
import type { Catalog, Choice, Ruleset } from "../wire";
import { bench, DRAFT, lab, studyLink } from "./api";
import { HouseRulePicker } from "./HouseRulePicker";
import { OpenFile } from "./OpenFile";
import { isChanged, valuesOf } from "./outline";
import type { Rules } from "./Rules";
import type { Draft, Value } from "./wire";
import { titled } from "./words";

const ARMIES = "(armies)";
const OWN = "(own)";
const KINDS: Choice[] = [
  { id: "compare", title: "Compare", description: "The same battles with and without your changes." },
  { id: "vary", title: "Sweep", description: "One number through a range of values, on top of your changes." },
  { id: "tournament", title: "Tournament", description: "Every army against every other, under your rules." },
];

function Count(props: { label: string; value: string; min?: number; onValue: (value: string) => void }) {
  return (
    <label class="field">
      {props.label}
      <input
        type="number"
        step="any"
        required
        min={props.min}
        value={props.value}
        onInput={(event) => props.onValue(event.currentTarget.value)}
      />
    </label>
  );
}

/** A few values around a rule's published one. */
function rangeFor(rule: Value | undefined) {
  const usual = Number(rule?.published?.[0] ?? rule?.cells[0] ?? 0);
  const step = Number.isInteger(usual) ? Math.max(1, Math.round(Math.abs(usual) / 5)) : Math.abs(usual) / 4;
  const from = usual >= 0 ? Math.max(0, usual - 2 * step) : usual - 2 * step;
  return { key: rule?.path.join(".") ?? "", from: `${from}`, to: `${usual + 2 * step}`, step: `${step}` };
}

interface Props {
  rules: Rules;
  draft: Draft;
  catalog: Catalog;
  ruleset: Ruleset;
}

/** Asks what to fight, and starts the study. */
export function StudyForm({ rules, draft, catalog, ruleset }: Props) {
  const numbers = valuesOf(draft.rules).filter(({ kind }) => kind === "number");
  const scenarios = catalog.scenarios.filter((each) => each.ruleset === ruleset.id);
  const [kind, setKind] = useState("compare");
  const [scenario, setScenario] = useState(ARMIES);
  const [own, setOwn] = useState("");
  // Lists that stand side by side tend to be alike, and unlike armies show more of a rule.
  const [armies, setArmies] = useState(
    [0, 2].map((place) => (ruleset.armies[place] ?? ruleset.armies.at(-1))?.id ?? ""),
  );
  const [entrants, setEntrants] = useState(ruleset.armies.map(({ id }) => id));
  const [vary, setVary] = useState(
    rangeFor(numbers.find(isChanged) ?? numbers.find(({ path }) => path.includes("modifiers"))),
  );
  const [before, setBefore] = useState("");
  const [bots, setBots] = useState("drill");
  const [battles, setBattles] = useState<Record<string, string>>({
    early: "50000",
    compare: "1000",
    vary: "200",
    tournament: "100",
  });
  const [early, setEarly] = useState(true);
  const [problem, setProblem] = useState("");
  const size = kind === "compare" && early ? "early" : kind;

  const start = async (event: Event) => {
    event.preventDefault();
    const field = { [ARMIES]: { armies }, [OWN]: { scenario: OWN } }[scenario] ?? { scenario };
    const question = {
      compare: { ...field, compare: before ? [before, DRAFT] : DRAFT, "stop-early": early },
      vary: { ...field, vary, rules: DRAFT },
      tournament: { tournament: entrants, rules: DRAFT },
    }[kind];
    try {
      const settled = (await rules.settled()) ?? draft;
      if (kind === "compare" && !before && settled.changes.length === 0) {
        setProblem("Change a rule first, so that there is something to compare.");
        return;
      }
      const text = JSON.stringify({ ruleset: ruleset.id, ...question, bots, battles: battles[size] });
      bench.value = location.hash;
      location.hash = studyLink((await lab.start(text, settled.text, own)).id);
    } catch (error) {
      setProblem(reasonOf(error).replace(/^the study, line \d+: /gm, ""));
    }
  };
  const fields: Choice[] = [
    {
      id: ARMIES,
      title: "Two armies of your choice",
      description: "Their troops and ground are rolled afresh for each battle.",
    },
    ...scenarios.map(({ id, title, summary }) => ({ id, title, description: summary })),
    { id: OWN, title: "A scenario file of your own", description: own && "The file is read." },
  ];
  return (
    <form class="lab-stack" onSubmit={start}>
      <Menu label="Kind of study" choices={KINDS} value={kind} onPick={setKind} />
      {kind === "vary" && (
        <>
          <Menu
            label="The rule"
            choices={numbers.map(({ path, text }) => ({
              id: path.join("."),
              title: path.map(titled).join(" › "),
              description: text,
            }))}
            value={vary.key}
            onPick={(key) => setVary(rangeFor(numbers.find(({ path }) => path.join(".") === key)))}
          />
          <div class="lab-columns">
            {(["from", "to", "step"] as const).map((end) => (
              <Count
                key={end}
                label={titled(end)}
                value={vary[end]}
                onValue={(value) => setVary({ ...vary, [end]: value })}
              />
            ))}
          </div>
        </>
      )}
      {kind === "tournament" ? (
        <fieldset class="lab-columns">
          {ruleset.armies.map(({ id, title }) => (
            <label key={id} class="lab-flag">
              <input
                type="checkbox"
                checked={entrants.includes(id)}
                onChange={() =>
                  setEntrants(entrants.includes(id) ? entrants.filter((each) => each !== id) : [...entrants, id])
                }
              />
              {title}
            </label>
          ))}
        </fieldset>
      ) : (
        <Menu label="Battle" choices={fields} value={scenario} onPick={setScenario} />
      )}
      {kind !== "tournament" && scenario === OWN && <OpenFile label="Open the scenario" onText={setOwn} />}
      {kind !== "tournament" && scenario === ARMIES && (
        <div class="lab-columns">
          {["First army", "Second army"].map((label, i) => (
            <Menu
              key={label}
              label={label}
              choices={ruleset.armies.map((army) => ({ ...army, description: "" }))}
              value={armies[i] ?? ""}
              onPick={(id) => setArmies(armies.with(i, id))}
            />
          ))}
        </div>
      )}
      <details>
        <summary>More choices</summary>
        <div class="lab-stack">
          {kind === "compare" && (
            <HouseRulePicker label="Compare with" ruleset={ruleset.id} value={before} onChange={setBefore} />
          )}
          <Menu label="Both sides are commanded by" choices={catalog.bots} value={bots} onPick={setBots} />
          <Count
            label={
              kind === "tournament"
                ? "Battles for each pairing"
                : `Battles for each set of rules${size === "early" ? ", at most" : ""}`
            }
            min={2}
            value={battles[size] ?? ""}
            onValue={(value) => setBattles({ ...battles, [size]: value })}
          />
          {kind === "compare" && (
            <label class="lab-flag">
              <input type="checkbox" checked={early} onChange={() => setEarly(!early)} />
              Stop as soon as the answer is clear
            </label>
          )}
        </div>
      </details>
      {problem && <p role="alert">{problem}</p>}
      <button type="submit" class="primary">
        Fight the battles
      </button>
    </form>
  );
}
