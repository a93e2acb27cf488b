import { useState } from "preact/hooks";
import { PrintButton } from "../print/PrintButton";
import { IconButton } from "../ui/Icon";
import { useFetched } from "../ui/useFetched";
import { download, papers } from "./api";
import { DraftBar, type Work } from "./DraftBar";
import { docOf, docsOf, numberOf, parsed, textOf } from "./doc";
import { nameOf } from "./draft";
import { EntryTable } from "./EntryTable";
import { Field, Menu, Problems, Select, SlotFields } from "./Fields";
import { useAnswer, useErrand } from "./hooks";
import { AddUnit, enlist, offerOf, papersOf, rolled, sum } from "./recruiting";
import type { Quota } from "./wire";

const OWN_LIST = "own";

function Line({ draft, shop, quota }: Work & { quota: Quota }) {
  const { name, count, min, max, recruits } = quota;
  const add = (doc = recruits[0]?.doc) => doc && enlist(draft, "units", parsed(doc));
  const prices = recruits.map((recruit) => recruit.points);
  const [least, most] = [Math.min(...prices), Math.max(...prices)];
  return (
    <li class={count < min || count > max ? "strays" : ""}>
      <span>
        {name}
        <small class="quiet">{least === most ? least : `${least} to ${most}`} points</small>
      </span>
      <span class="count">
        <b>{count}</b>{" "}
        <span class="quiet">
          of {min}–{max}
        </span>
      </span>
      {recruits.length === 1 ? (
        <IconButton icon="plus" label={`Add ${name}`} onClick={() => add()} />
      ) : (
        <Select label={`Add ${name}`} none="+" options={recruits.map((it) => offerOf(shop.outfit, it))} onPick={add} />
      )}
    </li>
  );
}

export function ArmyBuilder({ draft, shop }: Work) {
  const [doc, { outfit, api }] = [draft.doc.value, shop];
  const [collection, setCollection] = useState("");
  const collections = papersOf(useFetched(papers.list, null).value ?? [], "collection", shop);
  const asked = { army: JSON.stringify(doc), collection: collection || null, other: null, unit: null };
  const { value: review, problem, fresh } = useAnswer(() => api.review(asked), [doc, collection, shop]);
  const errand = useErrand();
  const isEmpty = docsOf(doc.units).length === 0;
  const roll = async (list = doc.list ?? "") => {
    const size = numberOf(doc.size, review?.size ?? outfit.size);
    const levy = { ruleset: outfit.id, parties: [rolled(list)], size, even: false, collection: asked.collection };
    const [army = doc] = await api.levy(levy);
    draft.edit({ ...army, name: isEmpty && !draft.isSaved.peek() && doc.name === "New army" ? army.name : doc.name });
  };
  const reroll = (unit: number) => (
    <IconButton
      icon="die"
      label={`Reroll ${textOf(docsOf(doc.units)[unit]?.name)}`}
      onClick={() => errand.run(async () => draft.set(`units.${unit}`, await api.reroll({ ...asked, unit })))}
    />
  );
  const own = typeof doc.list === "object" ? [{ id: OWN_LIST, title: nameOf(docOf(doc.list)) }] : [];
  const general = review?.faults.filter((fault) => !fault.path && !isEmpty).map((fault) => fault.message) ?? [];
  const whole = fresh && review?.csv;
  return (
    <main class="page builder" aria-busy={!fresh}>
      <DraftBar draft={draft} shop={shop}>
        <button type="button" disabled={!whole} onClick={() => download(`${nameOf(doc)}.csv`, review?.csv ?? "")}>
          CSV
        </button>
        <fieldset disabled={!whole}>
          <PrintButton source={review?.yaml ?? ""} houseRules={shop.houseRules} />
        </fieldset>
      </DraftBar>
      <section class="muster">
        <div class="fields">
          <Field draft={draft} path="name" label="Army name" wide />
          <SlotFields draft={draft} path="traits" slots={outfit.traits} />
        </div>
        <Problems text={[problem, errand.problem, ...general].filter(Boolean).join("\n")} />
        <h2>Units</h2>
        {isEmpty && <p class="quiet">None yet. Choose a list and add its troops, or add any unit below.</p>}
        <EntryTable
          draft={draft}
          path="units"
          slots={outfit.troops}
          points={review?.points ?? []}
          faults={review?.faults}
          more={doc.list ? reroll : undefined}
        />
        <AddUnit outfit={outfit} onAdd={(unit) => enlist(draft, "units", unit)} />
        {outfit.leader.length > 0 && (
          <>
            <h2>Leaders</h2>
            <EntryTable draft={draft} path="leaders" slots={outfit.leader} faults={review?.faults} />
            <button type="button" onClick={() => enlist(draft, "leaders", { name: "General" })}>
              Add a leader
            </button>
          </>
        )}
      </section>
      <aside class="pane">
        <p class="total">
          <b>{sum(review?.points ?? [])}</b> points · {review?.bases ?? 0} bases
        </p>
        <Menu
          label="Army list"
          none="None: any troops"
          options={[...own, ...outfit.lists]}
          value={own.length > 0 ? OWN_LIST : textOf(doc.list)}
          onPick={(id) => draft.set("list", id)}
        />
        {collections.length > 0 && (
          <Menu label="Collection" none="Any figures" options={collections} value={collection} onPick={setCollection} />
        )}
        {doc.list && review && (
          <>
            <div class="fields">
              <Field
                draft={draft}
                path="size"
                label={`Size in ${review.byBases ? "bases" : "units"}`}
                usual={review.size}
                number
              />
              <button type="button" onClick={() => errand.run(roll)}>
                Roll the army
              </button>
            </div>
            <ul class="quotas">
              {review.quotas.map((quota, i) => (
                <Line key={i} draft={draft} shop={shop} quota={quota} />
              ))}
            </ul>
            {review.advice.length === 0 && !isEmpty && <p class="quiet">The army is within its list's limits.</p>}
          </>
        )}
        {!isEmpty && <Advice lines={review?.advice ?? []} />}
        <details class="quiet">
          <summary>How fair are the points?</summary>
          They come from battles between bots under the published rules. {outfit.fairness}
        </details>
      </aside>
    </main>
  );
}

export function Advice({ lines }: { lines: readonly string[] }) {
  return (
    <ul class="advice">
      {lines.map((line, i) => (
        <li key={i}>{line}</li>
      ))}
    </ul>
  );
}
