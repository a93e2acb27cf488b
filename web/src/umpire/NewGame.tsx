import { useState } from "preact/hooks";
import { reasonOf } from "../api";
import { Menu } from "../home/Setup";
import { HouseRulePicker } from "../lab/HouseRulePicker";
import { PrintButton } from "../print/PrintButton";
import { useFetched } from "../ui/useFetched";
import type { Catalog } from "../wire";
import { papers as shelf } from "../workshop/api";
import type { Paper } from "../workshop/wire";
import { seatLink, umpire } from "./api";
import { MeasureField } from "./MeasureField";
import type { Offered, Troops } from "./wire";

const OWN = "own:";
const LAST_RULES = "umpire-ruleset";
const TEMPERS = ["", "rash", "steady", "cautious"];

const choice = (id: string, title: string) => ({ id, title, description: "" });
const ownText = async (id: string) => (id.startsWith(OWN) ? (await shelf.open(id.slice(OWN.length))).yaml : null);

function Terms({ ruleset, catalog, papers }: { ruleset: Offered; catalog: Catalog; papers: readonly Paper[] }) {
  const own = (kind: string) =>
    papers
      .filter((paper) => paper.kind === kind && paper.ruleset === ruleset.id)
      .map(({ id, name }) => choice(OWN + id, `${name} (yours)`));
  const lists = catalog.rulesets.find(({ id }) => id === ruleset.id)?.armies ?? [];
  const armies = [...own("army"), ...lists.map(({ id, title }) => choice(id, title))];
  const scenarios = catalog.scenarios.filter((scenario) => scenario.ruleset === ruleset.id);
  const battles = [
    choice("", "Two armies"),
    ...own("scenario"),
    ...scenarios.map(({ id, title }) => choice(id, title)),
  ];
  const [terms, setTerms] = useState({
    battle: "",
    a: armies[0]?.id ?? "",
    b: armies[1]?.id ?? "",
    solo: "",
    temperament: "",
    houseRules: "",
  });
  const [measure, setMeasure] = useState(ruleset.usual);
  const [problem, setProblem] = useState("");
  const [busy, setBusy] = useState(false);
  const set = (key: keyof typeof terms) => (value: string) => setTerms({ ...terms, [key]: value });
  const scenario = scenarios.find(({ id }) => id === terms.battle);
  const names = scenario?.sides ?? ["the first army", "the second army"];
  const troops = async (id: string): Promise<Troops | null> =>
    terms.battle ? null : { list: id.startsWith(OWN) ? null : id, size: null, text: await ownText(id) };
  const start = async (event: Event) => {
    event.preventDefault();
    setBusy(true);
    try {
      const { seats } = await umpire.start({
        ruleset: ruleset.id,
        scenario: scenario?.id ?? null,
        source: await ownText(terms.battle),
        a: await troops(terms.a),
        b: await troops(terms.b),
        houseRules: terms.houseRules,
        solo: terms.solo || null,
        temperament: terms.temperament || null,
        measure,
        seed: null,
      });
      location.hash = seatLink(seats[0]?.id ?? "");
    } catch (error) {
      setProblem(reasonOf(error));
      setBusy(false);
    }
  };
  return (
    <form class="pane" onSubmit={start}>
      <Menu label="Battle" choices={battles} value={terms.battle} onPick={set("battle")} />
      {terms.battle === "" && (
        <>
          <Menu label="First army" choices={armies} value={terms.a} onPick={set("a")} />
          <Menu label="Second army" choices={armies} value={terms.b} onPick={set("b")} />
          <small class="quiet">
            An army is rolled from its list. To field the figures that you own, enter them in the{" "}
            <a href="#/workshop">Workshop</a>.
          </small>
        </>
      )}
      <Menu
        label="Players"
        choices={[
          choice("", "People play both sides"),
          choice("b", `Solo: Acies plays ${names[1]}`),
          choice("a", `Solo: Acies plays ${names[0]}`),
        ]}
        value={terms.solo}
        onPick={set("solo")}
      />
      {terms.solo && (
        <Menu
          label="Its temperament"
          choices={TEMPERS.map((id) => choice(id, id || "that of its general"))}
          value={terms.temperament}
          onPick={set("temperament")}
        />
      )}
      <HouseRulePicker ruleset={ruleset.id} value={terms.houseRules} onChange={set("houseRules")} />
      <MeasureField unit={ruleset.unit} measure={measure} onChange={setMeasure} />
      {problem && <p role="alert">{problem}</p>}
      <div class="actions">
        {scenario && <PrintButton scenario={scenario.id} houseRules={terms.houseRules} />}
        <button type="submit" class="primary" disabled={busy || !(measure.size > 0)}>
          Begin
        </button>
      </div>
    </form>
  );
}

export function NewGame({ rulesets, catalog }: { rulesets: readonly Offered[]; catalog: Catalog }) {
  const [id, setId] = useState(
    () => (rulesets.find((each) => each.id === localStorage.getItem(LAST_RULES)) ?? rulesets[0])?.id ?? "",
  );
  const pick = (picked: string) => {
    localStorage.setItem(LAST_RULES, picked);
    setId(picked);
  };
  const { value: papers, problem } = useFetched(shelf.list, null);
  const ruleset = rulesets.find((each) => each.id === id);
  return (
    <section class="pane">
      <h2>A new game</h2>
      <Menu label="Rules" choices={rulesets.map(({ id, title }) => choice(id, title))} value={id} onPick={pick} />
      {ruleset && (papers || problem) && <Terms key={id} ruleset={ruleset} catalog={catalog} papers={papers ?? []} />}
    </section>
  );
}
