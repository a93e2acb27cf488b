import { useState } from "preact/hooks";
import { reasonOf } from "../api";
import { DeleteButton } from "../ui/DeleteButton";
import { useFetched } from "../ui/useFetched";
import type { Catalog, Ruleset } from "../wire";
import { lab, rulesLink, studyLink } from "./api";
import { OpenFile } from "./OpenFile";
import type { StudyEntry } from "./wire";

const STATES: Record<string, string> = {
  waiting: "Waiting its turn",
  running: "Running",
  stopped: "Stopped",
  broken: "Broken",
};

export function stateOf({ state, fought, battles, stopsEarly }: StudyEntry): string {
  const count = fought.toLocaleString("en");
  if (state === "done") return `Done: ${count} battles`;
  return stopsEarly
    ? `${STATES[state]}: ${count} battles, with no clear answer yet`
    : `${STATES[state]}: ${count} of ${battles.toLocaleString("en")} battles`;
}

type Act = (work: () => Promise<unknown>) => void;

function RulesetCard({ ruleset, version, act }: { ruleset: Ruleset; version: number; act: Act }) {
  const files = useFetched(() => lab.shelved(ruleset.id), version).value ?? [];
  return (
    <li class="lab-card">
      <header>
        <h2>{ruleset.title}</h2>
        <small class="quiet">{ruleset.credit}</small>
      </header>
      <ul class="lab-list">
        {files.map(({ name, title }) => (
          <li key={name}>
            <a href={rulesLink(ruleset.id, name)}>{title}</a>
            <DeleteButton name={title} onDelete={() => act(() => lab.remove(name))}>
              Games that were played by these rules keep them.
            </DeleteButton>
          </li>
        ))}
      </ul>
      <a class="button primary" href={rulesLink(ruleset.id)} aria-label={`Change a rule of ${ruleset.title}`}>
        Change a rule
      </a>
    </li>
  );
}

/** The lab's first screen: the rulesets with their saved house rules, and the studies so far. */
export function Foyer({ catalog }: { catalog: Catalog }) {
  const [version, setVersion] = useState(0);
  const [problem, setProblem] = useState("");
  const studies = useFetched(lab.studies, version).value ?? [];
  const act: Act = (work) =>
    work().then(
      () => {
        setProblem("");
        setVersion(version + 1);
      },
      (error) => setProblem(reasonOf(error)),
    );
  const run = (text: string) =>
    act(async () => {
      location.hash = studyLink((await lab.start(text)).id);
    });
  return (
    <>
      <h1>Rules lab</h1>
      <p class="quiet">
        Change a rule, see its exact odds before and after, and have the computer fight hundreds of battles to show what
        it does.
      </p>
      <ul class="lab-cards">
        {catalog.rulesets.map((ruleset) => (
          <RulesetCard key={ruleset.id} ruleset={ruleset} version={version} act={act} />
        ))}
      </ul>
      <div class="lab-bar">
        <h2>Studies</h2>
        <OpenFile label="Run a study file" onText={run} />
      </div>
      {problem && <p role="alert">{problem}</p>}
      {studies.length === 0 && <p class="quiet">None yet. Comparisons, sweeps and tournaments are kept here.</p>}
      <ul class="lab-list">
        {studies.map((study) => (
          <li key={study.id}>
            <a href={studyLink(study.id)}>{study.title}</a>
            <span class="quiet">{study.problem || stateOf(study)}</span>
            <DeleteButton name={study.title} onDelete={() => act(() => lab.discard(study.id))}>
              Its battles go with it.
            </DeleteButton>
          </li>
        ))}
      </ul>
    </>
  );
}
