import { useMemo, useRef, useState } from "preact/hooks";
import { PrintButton } from "../../print/PrintButton";
import { DraftBar, type Work } from "../DraftBar";
import { at, docsOf, textOf } from "../doc";
import { Problems } from "../Fields";
import { useAnswer } from "../hooks";
import type { Sketch } from "../wire";
import { Easel } from "./easel";
import { MapView } from "./MapView";
import { BattlePanel, TerrainPanel, VictoryPanel } from "./Panels";
import { SidePanel } from "./SidePanel";
import { Chart } from "./shapes";
import { BalanceDialog, FightDialog } from "./Trials";

const SIDES = ["sides.a", "sides.b"];

export function ScenarioEditor({ draft, shop }: Work) {
  const doc = draft.doc.value;
  const easel = useMemo(() => new Easel(draft), [draft]);
  const [asking, setAsking] = useState<"balance" | "fight" | null>(null);
  const { value: sketch, problem, fresh } = useAnswer(() => shop.api.sketch(doc), [doc, shop]);
  // While a half-typed number makes the table impossible, the last one that could be drawn stays in sight.
  const drawn = useRef<Sketch | undefined>(undefined);
  if (sketch?.table) drawn.current = sketch;
  const chart = drawn.current?.table ? new Chart(drawn.current.table) : undefined;

  const sides = SIDES.map((path) => textOf(at(doc, `${path}.name`)) || `Side ${path.at(-1)}`);
  const tabs = Object.entries({
    battle: "Battle",
    terrain: "Terrain",
    "sides.a": sides[0],
    "sides.b": sides[1],
    victory: "Victory",
  });
  const tab = tabs.find(([path]) => easel.selected.value.startsWith(path))?.[0] ?? "battle";
  const faults = (sketch?.faults ?? []).map(({ path, message }) => {
    const isEmpty = SIDES.includes(path) && docsOf(at(doc, `${path}.units`)).length === 0;
    return { path, message: isEmpty ? `${sides[SIDES.indexOf(path)]} has no troops yet.` : message };
  });
  const ready = fresh && !problem && sketch?.faults.length === 0;
  const panel = sketch && { easel, shop, sketch, chart };
  const Panel = { battle: BattlePanel, terrain: TerrainPanel, victory: VictoryPanel }[tab];
  const trial = sketch && { doc, shop, sketch, sides, onClose: () => setAsking(null) };
  return (
    <main class="editor" aria-busy={!fresh}>
      <DraftBar draft={draft} shop={shop}>
        <fieldset class="actions" disabled={!ready}>
          <PrintButton source={sketch?.yaml ?? ""} houseRules={shop.houseRules} />
          <button type="button" onClick={() => setAsking("balance")}>
            Estimate balance
          </button>
          <button type="button" onClick={() => setAsking("fight")}>
            Fight…
          </button>
        </fieldset>
      </DraftBar>
      <div class="easel">
        {chart && drawn.current && <MapView easel={easel} chart={chart} sketch={drawn.current} />}
        {(problem || faults.length > 0) && (
          <div class="card faults">
            <Problems text={problem} />
            {faults.map(({ path, message }, i) => (
              <button key={i} type="button" onClick={() => easel.select(path || tab)}>
                {message}
              </button>
            ))}
          </div>
        )}
      </div>
      <aside>
        <nav aria-label="Parts of the scenario">
          {tabs.map(([path, name]) => (
            <button
              key={path}
              type="button"
              class={SIDES.includes(path) ? `side-${path.at(-1)}` : ""}
              aria-pressed={path === tab}
              onClick={() => easel.select(path)}
            >
              {name}
            </button>
          ))}
        </nav>
        <div class="panel">
          {panel && (Panel ? <Panel {...panel} /> : <SidePanel key={tab} {...panel} path={tab} />)}
        </div>
      </aside>
      {trial && asking === "balance" && <BalanceDialog {...trial} />}
      {trial && asking === "fight" && <FightDialog {...trial} />}
    </main>
  );
}
