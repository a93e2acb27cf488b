import { useState } from "preact/hooks";
import { api } from "../api";
import { Menu } from "../home/Setup";
import { HouseRulePicker } from "../lab/HouseRulePicker";
import { PageHeader } from "../ui/PageHeader";
import { useFetched } from "../ui/useFetched";
import type { Catalog, Ruleset } from "../wire";
import { Press } from "./Press";

const show = (...path: string[]) => location.replace(["#", "print", ...path].join("/"));

function Choices({ catalog, ruleset, path }: { catalog: Catalog; ruleset: Ruleset; path: string[] }) {
  const [houseRules, setHouseRules] = useState("");
  const [, kind, id] = path;
  const groups = [
    { kind: "scenario", label: "Scenarios", items: catalog.scenarios.filter((each) => each.ruleset === ruleset.id) },
    { kind: "army", label: "Army lists", items: ruleset.armies },
  ];
  const subject = kind === "scenario" || kind === "army" ? { [kind]: id } : {};
  return (
    <Press subject={{ ruleset: ruleset.id, houseRules, ...subject }}>
      <Menu
        label="Rules"
        choices={catalog.rulesets.map((each) => ({ ...each, description: "" }))}
        value={ruleset.id}
        onPick={show}
      />
      <label class="field">
        For
        <select
          value={id ? `${kind}/${id}` : ""}
          onChange={(event) => show(ruleset.id, ...event.currentTarget.value.split("/").filter(Boolean))}
        >
          <option value="">The rules alone</option>
          {groups.map((group) => (
            <optgroup key={group.kind} label={group.label}>
              {group.items.map((item) => (
                <option key={item.id} value={`${group.kind}/${item.id}`}>
                  {item.title}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
        <small class="quiet">
          Print your own armies and scenarios from the <a href="#/workshop">workshop</a>.
        </small>
      </label>
      <HouseRulePicker ruleset={ruleset.id} value={houseRules} onChange={setHouseRules} />
    </Press>
  );
}

/** The path is RULESET, RULESET/scenario/ID or RULESET/army/ID. */
export function PrintPage({ path }: { path: string[] }) {
  const { value: catalog, problem } = useFetched(api.catalog, null);
  const ruleset = catalog?.rulesets.find((each) => each.id === path[0]) ?? catalog?.rulesets[0];
  return (
    <>
      <PageHeader title="Print" />
      <main class="page press-page">
        <h1>Sheets for a real table</h1>
        {problem && <p role="alert">{problem}</p>}
        {catalog && ruleset && <Choices key={ruleset.id} catalog={catalog} ruleset={ruleset} path={path} />}
      </main>
    </>
  );
}
