import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api";
import { HouseRulePicker } from "../lab/HouseRulePicker";
import { Confirm } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";
import { useFetched } from "../ui/useFetched";
import type { Catalog } from "../wire";
import { papers, workshop } from "./api";
import { parsed, textOf } from "./doc";
import { begin, kept, linkTo, nameOf } from "./draft";
import { Menu, Problems, Select } from "./Fields";
import { useErrand, useShop } from "./hooks";
import { Opener } from "./Opener";
import type { Paper } from "./wire";

interface Card extends Pick<Paper, "id" | "kind" | "ruleset" | "name"> {
  saved: boolean;
  changed: boolean;
}

async function cards(): Promise<Card[]> {
  const [saved, drafts] = [await papers.list(), kept.all()];
  const fresh = drafts.filter((work) => !saved.some(({ id }) => id === work.id));
  return [
    ...fresh.map(({ doc, ...work }) => ({
      ...work,
      ruleset: textOf(doc.ruleset),
      name: nameOf(doc),
      saved: false,
      changed: true,
    })),
    ...saved.map((paper) => ({ ...paper, saved: true, changed: drafts.some(({ id }) => id === paper.id) })),
  ];
}

interface ShelfProps {
  title: string;
  about: string;
  cards: readonly Card[];
  catalog: Catalog;
  onRemove: (card: Card) => void;
  children: ComponentChildren;
}

function Shelf({ title, about, cards, catalog, onRemove, children }: ShelfProps) {
  return (
    <section>
      <header class="shelf-head">
        <div>
          <h2>{title}</h2>
          <p class="quiet">{about}</p>
        </div>
        <div class="actions">{children}</div>
      </header>
      <div class="shelf">
        {cards.map((card) => (
          <div key={card.id} class="saved">
            <a href={linkTo(card)}>
              <strong>{card.name}</strong>
              <span class="quiet">
                {catalog.rulesets.find(({ id }) => id === card.ruleset)?.title}
                {card.changed && (card.saved ? " · unsaved changes" : " · not saved yet")}
              </span>
            </a>
            <IconButton
              icon={card.saved && card.changed ? "undo" : "bin"}
              label={`${card.changed ? "Discard" : "Delete"} ${card.name}`}
              onClick={() => onRemove(card)}
            />
          </div>
        ))}
      </div>
    </section>
  );
}

function Shelves({ catalog }: { catalog: Catalog }) {
  const [ruleset, setRuleset] = useState(sessionStorage.getItem("workshop-ruleset") ?? catalog.rulesets[0]?.id ?? "");
  const [doomed, setDoomed] = useState<Card | null>(null);
  const [removals, setRemovals] = useState(0);
  const { value: all = [], problem } = useFetched(cards, removals);
  const shop = useShop(ruleset).value;
  const errand = useErrand();
  const pick = (id: string) => {
    sessionStorage.setItem("workshop-ruleset", id);
    setRuleset(id);
  };
  const remove = async (card: Card) => {
    if (card.changed) kept.drop(card.id);
    else await papers.remove(card.id);
    setRemovals(removals + 1);
  };
  const copy = async (id: string) => begin("scenario", parsed((await workshop().builtIn(id)).doc ?? "{}"));
  const shelf = (kind: string) => ({ cards: all.filter((card) => card.kind === kind), catalog, onRemove: setDoomed });
  const sides = { a: { name: "Red" }, b: { name: "Blue" } };
  return (
    <main class="page overview">
      <header class="shelf-head">
        <div>
          <h1>Workshop</h1>
          <p class="quiet">Bring your own armies, ground and scenarios.</p>
        </div>
        <div class="actions">
          <Menu label="Rules for new work" options={catalog.rulesets} value={ruleset} onPick={pick} />
          {shop && <HouseRulePicker ruleset={ruleset} value={shop.houseRules} onChange={shop.pickHouseRules} />}
          <Opener rulesets={catalog.rulesets} houseRules={shop?.houseRules ?? ""} />
          <a class="button primary" href={`#/workshop/quick/${ruleset}`}>
            Quick battle
          </a>
        </div>
      </header>
      <Problems text={problem || errand.problem} />
      <Shelf title="Armies" about="Build one to a list, or open a spreadsheet or a Meshwesh list." {...shelf("army")}>
        <button type="button" onClick={() => begin("army", { ruleset, name: "New army" })}>
          New army
        </button>
      </Shelf>
      <Shelf title="Scenarios" about="Draw the ground, place the troops and say what wins." {...shelf("scenario")}>
        <Select
          label="Copy a built-in scenario"
          none="Copy a built-in one…"
          options={catalog.scenarios.filter((scenario) => scenario.ruleset === ruleset)}
          onPick={(id) => errand.run(() => copy(id))}
        />
        <button type="button" onClick={() => begin("scenario", { ruleset, title: "New scenario", sides })}>
          New scenario
        </button>
      </Shelf>
      <Shelf title="Collections" about="Say what you own, and rolled armies will keep to it." {...shelf("collection")}>
        <button type="button" onClick={() => begin("collection", { ruleset, name: "My figures", owned: [] })}>
          New collection
        </button>
      </Shelf>
      {doomed && (
        <Confirm
          title={doomed.changed ? `Discard what is unsaved in ${doomed.name}?` : `Delete ${doomed.name}?`}
          no="Keep it"
          yes={doomed.changed ? "Discard" : "Delete"}
          onClose={() => setDoomed(null)}
          onYes={() => errand.run(() => remove(doomed))}
        >
          This cannot be undone.
        </Confirm>
      )}
    </main>
  );
}

export function Overview() {
  const { value: catalog, problem } = useFetched(api.catalog, null);
  return catalog ? <Shelves catalog={catalog} /> : <Problems text={problem} />;
}
