import { useEffect, useRef, useState } from "preact/hooks";
import { api as table } from "../api";
import { Players } from "../home/Setup";
import { HouseRulePicker } from "../lab/HouseRulePicker";
import { Icon } from "../ui/Icon";
import { useFetched } from "../ui/useFetched";
import { papers, type Shop } from "./api";
import type { Doc } from "./doc";
import { begin, nameOf } from "./draft";
import { Miniature } from "./editor/Troops";
import { Menu, type Option, Problems } from "./Fields";
import { useAnswer, useErrand } from "./hooks";
import { QuickArmy } from "./QuickArmy";
import { papersOf, rolled } from "./recruiting";
import type { Party } from "./wire";

/** By how many times the standard army. */
const SIZES = [
  { id: "0.6", title: "Small" },
  { id: "1", title: "Standard" },
  { id: "1.5", title: "Large" },
  { id: "2.5", title: "Huge" },
];
const SIDES = ["a", "b"];

const chance = (sides: number): number => Math.floor(Math.random() * sides);
const anyOf = (options: readonly Option[], but = ""): string => {
  const rest = options.length > 1 ? options.filter(({ id }) => id !== but) : options;
  return rest[chance(rest.length)]?.id ?? "";
};

interface Terms {
  /** For each side, the id of a list or of a saved army. */
  sources: readonly string[];
  size: string;
  even: boolean;
  collection: string;
}

export function QuickBattle({ shop }: { shop: Shop }) {
  const { outfit, api } = shop;
  const twoLists = () => [anyOf(outfit.lists)].flatMap((first) => [first, anyOf(outfit.lists, first)]);
  const anyGround = (region = anyOf(outfit.regions)) => ({ region, seed: chance(1e9) });
  const [terms, setTerms] = useState<Terms>(() => ({ sources: twoLists(), size: "1", even: true, collection: "" }));
  const [ground, setGround] = useState(anyGround);
  const [armies, setArmies] = useState<readonly Doc[]>([]);
  const catalog = useFetched(table.catalog, null).value;
  const saved = useFetched(papers.list, null).value ?? [];
  const errand = useErrand();
  const rolls = useRef(0);
  const collection = terms.collection || null;

  /** Rolls under new terms, which stand only if the roll succeeds. One side may be kept as it is. */
  const roll = (change: Partial<Terms>, keep = -1) =>
    errand.run(async () => {
      const [next, number] = [{ ...terms, ...change }, ++rolls.current];
      const party = async (source: string, side: number): Promise<Party> => {
        if (side === keep) return { list: null, army: JSON.stringify(armies[side]) };
        const isList = outfit.lists.some(({ id }) => id === source);
        return isList ? rolled(source) : { list: null, army: (await papers.open(source)).doc };
      };
      const parties = await Promise.all(next.sources.map(party));
      const size = Math.round(outfit.size * Number(next.size));
      const levy = { ruleset: outfit.id, parties, size, even: next.even, collection: next.collection || null };
      const levied = await api.levy(levy);
      if (number !== rolls.current) return;
      setArmies(levied);
      setTerms(next);
    });
  useEffect(() => void roll({}), [shop]);

  const battle = useAnswer(async () => {
    const [a, b] = armies.map((army) => JSON.stringify(army));
    const doc = a && b ? await api.meet({ a, b, collection, ...ground }) : null;
    return doc && { doc, sketch: await api.sketch(doc) };
  }, [armies, ground]);
  const ready = battle.fresh && !battle.problem && !errand.busy ? battle.value : null;

  const collections = papersOf(saved, "collection", shop);
  const own = papersOf(saved, "army", shop).map(({ id, title }) => ({ id, title: `Yours: ${title}` }));
  return (
    <main class="page quick" aria-busy={!ready}>
      <header class="terms">
        <h1>Quick battle</h1>
        <Menu
          label="Rules"
          options={catalog?.rulesets ?? [outfit]}
          value={outfit.id}
          onPick={(id) => location.assign(`#/workshop/quick/${id}`)}
        />
        <HouseRulePicker ruleset={outfit.id} value={shop.houseRules} onChange={shop.pickHouseRules} />
        <Menu label="Region" options={outfit.regions} value={ground.region} onPick={(id) => setGround(anyGround(id))} />
        <Menu label="Size" options={SIZES} value={terms.size} onPick={(size) => roll({ size })} />
        {collections.length > 0 && (
          <Menu
            label="Collection"
            none="Any figures"
            options={collections}
            value={terms.collection}
            onPick={(id) => roll({ collection: id })}
          />
        )}
        <label class="tick" title={outfit.fairness}>
          <span>Equal points</span>
          <input type="checkbox" checked={terms.even} onChange={() => roll({ even: !terms.even })} />
        </label>
        <button type="button" onClick={() => roll({ sources: twoLists() }).then(() => setGround(anyGround()))}>
          <Icon icon="die" /> Roll it all
        </button>
      </header>
      <Problems text={errand.problem || battle.problem} />
      <section class="field-of-battle">
        <Miniature sketch={battle.value?.sketch} />
        <div class="actions">
          <button type="button" onClick={() => setGround(anyGround(ground.region))}>
            <Icon icon="die" /> Other ground
          </button>
          <button type="button" disabled={!ready} onClick={() => ready && begin("scenario", ready.doc)}>
            Open in the editor
          </button>
        </div>
        {catalog && armies.length > 0 && (
          <fieldset disabled={!ready}>
            <Players
              bots={catalog.bots}
              sides={armies.map(nameOf)}
              battle={{ source: ready?.sketch.yaml ?? "", houseRules: shop.houseRules || null }}
            />
          </fieldset>
        )}
      </section>
      {armies.map((army, side) => (
        <QuickArmy
          key={side}
          shop={shop}
          side={SIDES[side] ?? ""}
          army={army}
          other={armies[1 - side] ?? army}
          collection={collection}
          sources={[...own, ...outfit.lists]}
          source={terms.sources[side] ?? ""}
          onSource={(id) => roll({ sources: terms.sources.with(side, id || anyOf(outfit.lists)) }, 1 - side)}
          onChange={(changed) => setArmies((now) => now.with(side, changed))}
        />
      ))}
    </main>
  );
}
