import { IconButton } from "../ui/Icon";
import { Advice } from "./ArmyBuilder";
import type { Shop } from "./api";
import { type Doc, docsOf, parsed, renamed, textOf, withValue } from "./doc";
import { begin } from "./draft";
import { type Option, Problems, Select } from "./Fields";
import { useAnswer, useErrand } from "./hooks";
import { briefly, offerOf, sum } from "./recruiting";

interface Props {
  shop: Shop;
  side: string;
  army: Doc;
  other: Doc;
  collection: string | null;
  /** The lists and saved armies that it may be, and which it is. */
  sources: readonly Option[];
  source: string;
  onSource: (id: string) => void;
  onChange: (army: Doc) => void;
}

/** One side of a quick battle, any unit of which may be rerolled or swapped. */
export function QuickArmy({ shop, side, army, other, collection, sources, source, onSource, onChange }: Props) {
  const asked = { army: JSON.stringify(army), other: JSON.stringify(other), collection, unit: null };
  const { value: review, problem } = useAnswer(() => shop.api.review(asked), [army, other, collection]);
  const errand = useErrand();
  const units = docsOf(army.units);
  const listed = review?.quotas.flatMap((quota) => quota.recruits).map((recruit) => offerOf(shop.outfit, recruit));
  const offers = listed?.length ? listed : shop.outfit.samples.map((id) => ({ id, title: textOf(parsed(id).name) }));
  const put = (index: number, unit: Doc) =>
    onChange(withValue(army, `units.${index}`, renamed(unit, units.toSpliced(index, 1))));
  const swap = (index: number, unit: Doc) =>
    put(index, review?.byBases ? { ...unit, bases: units[index]?.bases } : unit);
  const colour = side === "a" ? "Red" : "Blue";
  return (
    <section class={`pane quick-army side-${side}`} aria-label={`${colour} army`}>
      <header>
        <Select label={`${colour} army list`} options={sources} value={source} onPick={onSource} />
        <IconButton
          icon="die"
          label={`Roll another ${colour.toLowerCase()} army`}
          onClick={() => onSource(shop.outfit.lists.some(({ id }) => id === source) ? source : "")}
        />
      </header>
      <p class="total">
        <b>{sum(review?.points ?? [])}</b> points · {review?.bases} bases
      </p>
      <ul>
        {units.map((unit, index) => (
          <li key={index}>
            <span>
              {textOf(unit.name)}
              <small class="quiet">{briefly(shop.outfit, unit)}</small>
            </span>
            <span class="points">{review?.points[index]}</span>
            {army.list && (
              <IconButton
                icon="die"
                label={`Reroll ${textOf(unit.name)}`}
                onClick={() => errand.run(async () => put(index, await shop.api.reroll({ ...asked, unit: index })))}
              />
            )}
            <Select
              label={`Swap ${textOf(unit.name)}`}
              none="⇄"
              options={offers}
              onPick={(it) => swap(index, parsed(it))}
            />
          </li>
        ))}
      </ul>
      <Problems text={problem ?? errand.problem} />
      <Advice lines={review?.advice ?? []} />
      <button type="button" onClick={() => begin("army", army)}>
        Open in the army builder
      </button>
    </section>
  );
}
