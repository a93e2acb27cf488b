import { useEffect, useState } from "preact/hooks";
import { api } from "../api";
import { ThemeButton } from "../ui/theme";
import { useFetched } from "../ui/useFetched";
import type { Catalog, Ruleset, Scenario } from "../wire";
import { Picture } from "./Picture";
import { SavedGames } from "./SavedGames";
import { EncounterSetup, ScenarioSetup } from "./Setup";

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
  const [picked, pick] = useState<Scenario | "encounter" | null>(null);
  const scenarios = catalog.scenarios
    .filter((scenario) => scenario.ruleset === ruleset.id)
    .toSorted((a, b) => Number(!a.date) - Number(!b.date));
  const setup = { bots: catalog.bots, onClose: () => pick(null) };
  return (
    <section>
      <header class="shelf-head">
        <div>
          <h2>{ruleset.title}</h2>
          <p class="quiet">{ruleset.credit}</p>
        </div>
        {ruleset.armies.length > 0 && (
          <button type="button" onClick={() => pick("encounter")}>
            Encounter battle…
          </button>
        )}
      </header>
      <div class="shelf">
        {scenarios.map((scenario) => (
          <BattleCard key={scenario.id} scenario={scenario} onPick={() => pick(scenario)} />
        ))}
      </div>
      {picked === "encounter" ? (
        <EncounterSetup ruleset={ruleset} {...setup} />
      ) : (
        picked && <ScenarioSetup scenario={picked} {...setup} />
      )}
    </section>
  );
}

export function Home() {
  const { value: catalog, problem } = useFetched(api.catalog, null);
  useEffect(() => {
    document.title = "Acies";
  }, []);
  return (
    <div class="home">
      <header class="masthead">
        <img src="/icon.svg" alt="" width="64" height="64" />
        <div>
          <h1>Acies</h1>
          <p>Pick a battle and take command. The table knows the rules.</p>
        </div>
        <ThemeButton />
      </header>
      <main>
        {problem && <p role="alert">{problem}</p>}
        {catalog && <SavedGames rulesets={catalog.rulesets} />}
        {catalog?.rulesets.map((ruleset) => (
          <Battles key={ruleset.id} ruleset={ruleset} catalog={catalog} />
        ))}
      </main>
    </div>
  );
}
