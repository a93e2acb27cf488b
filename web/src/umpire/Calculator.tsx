import { useState } from "preact/hooks";
import { Menu } from "../home/Setup";
import { HouseRulePicker } from "../lab/HouseRulePicker";
import { PageHeader } from "../ui/PageHeader";
import { useFetched } from "../ui/useFetched";
import { filled, umpire, type Values } from "./api";
import { Chances } from "./Chances";
import { DiceTray } from "./DiceTray";
import { Fields } from "./Fields";
import { Story } from "./Story";
import type { Offered, Sum } from "./wire";

function Working(about: Pick<Sum, "ruleset" | "procedure" | "houseRules">) {
  const [typed, setTyped] = useState<Values>({});
  const [dice, setDice] = useState("");
  const sum = { ...about, values: filled(typed), dice, roll: false };
  const { value: slip, problem } = useFetched(() => umpire.calculate(sum), JSON.stringify(sum));
  if (!slip) return <p role="alert">{problem}</p>;
  const roll = async () =>
    setDice((await umpire.calculate({ ...sum, roll: true })).dice.map((die) => die.face).join(","));
  const wanting = slip.fields
    .filter((field) => field.fault && !(field.key in typed))
    .map((field) => `${field.about} ${field.label}`.trim());
  return (
    <div class="slip">
      <Fields
        fields={slip.fields}
        typed={typed}
        onChange={(key, value) => setTyped((old) => ({ ...old, [key]: value }))}
      />
      <Chances slip={slip} />
      <footer>
        {wanting.length > 0 && <p class="quiet">Still to give: {wanting.join("; ")}.</p>}
        {slip.refusal && <p role="alert">{slip.refusal}</p>}
        <Story story={slip.story} />
        {slip.dice.length > 0 && (
          <>
            <DiceTray dice={slip.dice} typed={dice} tried={false} onChange={setDice} />
            <button type="button" onClick={() => setDice("")}>
              Clear the dice
            </button>
            <button type="button" class="primary" onClick={roll}>
              Roll for me
            </button>
          </>
        )}
      </footer>
    </div>
  );
}

function Procedures({ ruleset }: { ruleset: Offered }) {
  const [procedure, setProcedure] = useState(ruleset.procedures[0]?.id ?? "");
  const [houseRules, setHouseRules] = useState("");
  return (
    <>
      <Menu
        label="Roll"
        choices={ruleset.procedures.map(({ id, label }) => ({ id, title: label, description: "" }))}
        value={procedure}
        onPick={setProcedure}
      />
      <HouseRulePicker ruleset={ruleset.id} value={houseRules} onChange={setHouseRules} />
      <Working key={procedure} ruleset={ruleset.id} procedure={procedure} houseRules={houseRules} />
    </>
  );
}

/** Any procedure's odds and result, with no game. */
export function Calculator() {
  const { value: rulesets = [], problem } = useFetched(umpire.rulesets, null);
  const [id, setId] = useState("");
  const ruleset = rulesets.find((each) => each.id === id) ?? rulesets[0];
  return (
    <>
      <PageHeader title="Calculator" />
      <main class="page umpire-page">
        <section class="pane">
          <h1>Calculator</h1>
          {problem && <p role="alert">{problem}</p>}
          {ruleset && (
            <>
              <Menu
                label="Rules"
                choices={rulesets.map(({ id, title }) => ({ id, title, description: "" }))}
                value={ruleset.id}
                onPick={setId}
              />
              <Procedures key={ruleset.id} ruleset={ruleset} />
            </>
          )}
        </section>
      </main>
    </>
  );
}
