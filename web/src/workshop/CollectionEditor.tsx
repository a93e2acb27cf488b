import { useMemo } from "preact/hooks";
import { useFetched } from "../ui/useFetched";
import { papers } from "./api";
import { DraftBar, type Work } from "./DraftBar";
import { type Doc, docsOf, numberOf, parsed, textOf } from "./doc";
import { EntryTable } from "./EntryTable";
import { Field, optionsOf, Problems, Select, Settings } from "./Fields";
import { useErrand } from "./hooks";
import { papersOf, sum } from "./recruiting";
import type { Outfit, Slot } from "./wire";

/** The keys that tell figures apart, any of which may be left open, and a count of bases. */
function slotsOf({ troops, figures }: Outfit): Slot[] {
  return troops
    .filter(({ key }) => figures.includes(key) || key === "bases")
    .toSorted((a, b) => Number(a.key === "bases") - Number(b.key === "bases"))
    .map((slot) => ({ ...slot, otherwise: "", required: slot.key === "bases", none: "Any" }));
}

export function CollectionEditor({ draft, shop }: Work) {
  const { outfit } = shop;
  const owned = docsOf(draft.doc.value.owned);
  const slots = useMemo(() => slotsOf(outfit), [outfit]);
  const armies = papersOf(useFetched(papers.list, null).value ?? [], "army", shop);
  const errand = useErrand();
  const [first] = slots;
  const addArmy = async (id: string) => {
    const trays = [...owned];
    for (const unit of docsOf(parsed((await papers.open(id)).doc).units)) {
      const usual = (key: string) => outfit.troops.find((slot) => slot.key === key)?.otherwise ?? "";
      const kind: Doc = Object.fromEntries(outfit.figures.map((key) => [key, unit[key] ?? usual(key)]));
      const found = trays.findIndex((tray) => outfit.figures.every((key) => textOf(tray[key]) === textOf(kind[key])));
      const bases = numberOf(trays[found]?.bases) + numberOf(unit.bases, 1);
      trays[found < 0 ? trays.length : found] = { ...kind, bases };
    }
    draft.set("owned", trays);
  };
  return (
    <main class="page builder">
      <DraftBar draft={draft} shop={shop} />
      <section class="muster">
        <div class="fields">
          <Field draft={draft} path="name" label="Collection name" wide />
        </div>
        <h2>Figures</h2>
        <p class="quiet">In a quick battle, both armies are made from these bases.</p>
        <EntryTable draft={draft} path="owned" slots={slots} />
        <div class="actions">
          {first && (
            <Select
              label="Add figures"
              none="Add figures…"
              options={optionsOf(first.options)}
              onPick={(id) => draft.append("owned", { [first.key]: id, bases: 8 })}
            />
          )}
          {armies.length > 0 && (
            <Select
              label="Add an army's bases"
              none="Add an army's bases…"
              options={armies}
              onPick={(id) => errand.run(() => addArmy(id))}
            />
          )}
        </div>
        <Problems text={errand.problem} />
      </section>
      <aside class="pane">
        <p class="total">
          <b>{sum(owned.map((tray) => numberOf(tray.bases)))}</b> bases
        </p>
        <h3>Your bases and table</h3>
        <div class="fields">
          <Settings draft={draft} settings={outfit.bases} />
        </div>
        <div class="fields">
          <Field draft={draft} path="table.width" label={`Table width (${outfit.unit})`} usual={outfit.width} number />
          <Field draft={draft} path="table.depth" label={`Table depth (${outfit.unit})`} usual={outfit.depth} number />
        </div>
      </aside>
    </main>
  );
}
