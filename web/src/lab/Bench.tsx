import { useMemo, useState } from "preact/hooks";
import type { Catalog, Ruleset } from "../wire";
import { Changes } from "./Changes";
import { Editor } from "./Editor";
import { FileText } from "./FileText";
import { OddsPanel } from "./OddsPanel";
import { Rules } from "./Rules";
import { StudyForm } from "./StudyForm";

const TABS = ["Odds", "Heat map", "Battles", "File"] as const;

/** The rules on one side, and what changing them does on the other. */
export function Bench({ catalog, ruleset, name }: { catalog: Catalog; ruleset: Ruleset; name: string }) {
  const rules = useMemo(() => new Rules(ruleset.id, name), []);
  const [tab, setTab] = useState<(typeof TABS)[number]>("Odds");
  const draft = rules.draft.value;
  if (!draft) return rules.faulty.value && <FileText rules={rules} />;
  return (
    <div class="lab-bench">
      <section aria-label="The rules">
        <h1>{ruleset.title}</h1>
        <Editor rules={rules} root={draft.rules} />
      </section>
      <aside class="lab-card" aria-label="What the changes do">
        <Changes rules={rules} draft={draft} onTry={tab === "Battles" ? undefined : () => setTab("Battles")} />
        <div class="lab-tabs" role="tablist">
          {TABS.map((each) => (
            <button key={each} type="button" role="tab" aria-selected={each === tab} onClick={() => setTab(each)}>
              {each}
            </button>
          ))}
        </div>
        <OddsPanel
          search={rules.search.value}
          draft={draft}
          shown={tab === "Odds" || tab === "Heat map" ? tab : null}
        />
        {tab === "Battles" && <StudyForm rules={rules} draft={draft} catalog={catalog} ruleset={ruleset} />}
        {tab === "File" && <FileText rules={rules} />}
      </aside>
    </div>
  );
}
