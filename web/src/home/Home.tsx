import { useState } from "preact/hooks";
import { api } from "../api";
import { PageHeader } from "../ui/PageHeader";
import { useFetched } from "../ui/useFetched";
import type { Catalog, Ruleset, Scenario } from "../wire";
import { Beginnings, FIRST_BATTLE } from "./Beginnings";
import { Picture } from "./Picture";
import { SavedGames } from "./SavedGames";
import { ScenarioSetup } from "./Setup";

function BattleCard({ scenario, onPick }: { scenario: Scenario; onPick: () => void }) {
  return (
    <button type="button" class="battle" data-scenario={scenario.id} onClick={onPick}>
      <Picture scenario={scenario.id} />
      <span class="battle-text">
        <span class="battle-head">
          <strong>{scenario.title}</strong> <span class="date">{scenario.date}</span>
        </span>
        <span class="quiet">{scenario.summary || scenario.sides.join(" against ")}</span>
      </span>
    </button>
  );
}

function Battles({ ruleset, catalog }: { ruleset: Ruleset; catalog: Catalog }) {
  const [picked, pick] = useState<Scenario | null>(null);
  const scenarios = catalog.scenarios
    .filter((scenario) => scenario.ruleset === ruleset.id && scenario.id !== FIRST_BATTLE)
    .toSorted((a, b) => Number(!a.date) - Number(!b.date));
  return (
    <section>
      <header class="shelf-head">
        <div>
          <h2>{ruleset.title}</h2>
          <p class="quiet">{ruleset.credit}</p>
        </div>
        {ruleset.armies.length > 0 && (
          <a class="button" href={`#/workshop/quick/${ruleset.id}`}>
            Quick battle
          </a>
        )}
      </header>
      <div class="shelf">
        {scenarios.map((scenario) => (
          <BattleCard key={scenario.id} scenario={scenario} onPick={() => pick(scenario)} />
        ))}
      </div>
      {picked && <ScenarioSetup scenario={picked} bots={catalog.bots} onClose={() => pick(null)} />}
    </section>
  );
}

export function Home() {
  const { value: catalog, problem } = useFetched(api.catalog, null);
  return (
    <>
      <PageHeader />
      <main class="page home">
        <header class="masthead">
          <div>
            <h1>Take command</h1>
            <p>Pick a battle. The table knows the rules.</p>
          </div>
          <Beginnings />
        </header>
        {problem && <p role="alert">{problem}</p>}
        {catalog && <SavedGames rulesets={catalog.rulesets} />}
        {catalog?.rulesets.map((ruleset) => (
          <Battles key={ruleset.id} ruleset={ruleset} catalog={catalog} />
        ))}
      </main>
    </>
  );
}
