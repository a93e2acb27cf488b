import { useFetched } from "../../ui/useFetched";
import { papers } from "../api";
import { at, type Doc, docOf, docsOf, numberOf, parsed, textOf, without, withValue } from "../doc";
import { Choice, Field, Labelled, optionsOf, Problems, Select, SlotFields } from "../Fields";
import { useErrand } from "../hooks";
import { AddUnit, briefly, enlist, papersOf, rolled } from "../recruiting";
import { pinned, sideOf } from "./easel";
import { type Panel, PlaceFields, Rows } from "./Rows";

const EDGES = optionsOf(["north", "east", "south", "west"]);
const GROUPS = ["leaders", "units"];

/** Whatever named an entry by its old name follows it to the new one. */
function rechristened(doc: Doc, path: string, name: string): Doc {
  const [side, old] = [sideOf(path), at(doc, `${path}.name`)];
  const mentions = GROUPS.flatMap((group) =>
    docsOf(at(doc, `${side}.${group}`)).flatMap((_, i) =>
      ["with", "command"].map((key) => `${side}.${group}.${i}.${key}`),
    ),
  );
  const targets = docsOf(at(doc, "victory.objectives")).flatMap((objective, i) =>
    (objective.kind === "reach") === side.endsWith(textOf(objective.side)) ? `victory.objectives.${i}.unit` : [],
  );
  return [`${path}.name`, ...mentions, ...targets]
    .filter((each) => at(doc, each) === old)
    .reduce((changed, each) => withValue(changed, each, name), doc);
}

function EntryFields({ easel, shop: { outfit }, path, entry }: Panel & { path: string; entry: Doc }) {
  const { draft } = easel;
  const side = docOf(at(draft.doc.value, sideOf(path)));
  const isLeader = path.includes("leaders");
  const names = (group: string) => docsOf(side[group]).map(({ name }) => ({ id: textOf(name), title: textOf(name) }));
  const slots = (isLeader ? outfit.leader : outfit.troops).filter(({ key }) => key !== "name");
  const copy = () => easel.select(enlist(draft, path.replace(/\.\d+$/, ""), without(entry, "at", "with")));
  const name = textOf(entry.name);
  return (
    <>
      <Labelled label="Name" wide>
        <input
          key={name}
          defaultValue={name}
          onChange={({ currentTarget: { value } }) =>
            value.trim() && draft.edit(rechristened(draft.doc.peek(), path, value))
          }
        />
      </Labelled>
      <SlotFields draft={draft} path={path} slots={slots} />
      {isLeader ? (
        <Choice draft={draft} path={`${path}.with`} label="Starts with" none="No unit" options={names("units")} />
      ) : (
        <>
          <Field draft={draft} path={`${path}.files`} label="Bases wide" usual="Usual" number />
          <Choice
            draft={draft}
            path={`${path}.plan`}
            label="Plan"
            none="The side's"
            options={optionsOf(outfit.plans)}
          />
          {outfit.leader.length > 0 && (
            <Choice
              draft={draft}
              path={`${path}.command`}
              label="Under"
              none="The nearest"
              options={names("leaders")}
            />
          )}
        </>
      )}
      <Field draft={draft} path={`${path}.arrives`} label="Arrives in turn" usual="At the start" number />
      <PlaceFields easel={easel} path={`${path}.at`} />
      {entry.at && <Field draft={draft} path={`${path}.facing`} label="Facing (°)" usual="Forward" number />}
      <button type="button" onClick={copy}>
        Copy
      </button>
    </>
  );
}

export function SidePanel(panel: Panel & { path: string }) {
  const { easel, shop, sketch, chart, path } = panel;
  const [{ draft }, { outfit }] = [easel, shop];
  const side = docOf(at(draft.doc.value, path));
  const own = papersOf(useFetched(papers.list, null).value ?? [], "army", shop);
  const errand = useErrand();
  const bring = async (id: string) => {
    const levy = { ruleset: outfit.id, parties: [rolled(id)], size: outfit.size, even: false, collection: null };
    const [army = {}] = own.some((it) => it.id === id)
      ? [parsed((await papers.open(id)).doc)]
      : await shop.api.levy(levy);
    const kept = without(docOf(at(draft.doc.peek(), path)), "traits", ...GROUPS);
    draft.set(path, { ...kept, ...without(army, "ruleset", "text", "size", "list") });
  };
  const isLate = (entry: Doc) => numberOf(entry.arrives) > 0;
  const deploys = docsOf(side.units).every((unit) => !unit.at || isLate(unit));
  const switchDeployment = () => {
    const loose = (group: string) => docsOf(side[group]).map((it) => (isLate(it) ? it : without(it, "at", "facing")));
    const entries = sketch.entries.filter((entry) => sideOf(entry.path) === path);
    if (!deploys) draft.set(path, { ...side, leaders: side.leaders && loose("leaders"), units: loose("units") });
    else if (chart) draft.edit(pinned(draft.doc.peek(), chart, entries));
  };
  const sources = [
    ...own.map(({ id, title }) => ({ id, title: `Yours: ${title}` })),
    ...outfit.lists.map(({ id, title }) => ({ id, title: `Roll: ${title}` })),
  ];
  const note = (entry: Doc) =>
    [briefly(outfit, entry), isLate(entry) && `arrives in turn ${textOf(entry.arrives)}`].filter(Boolean).join(", ");
  const rows = (group: string) => (
    <Rows easel={easel} sketch={sketch} path={`${path}.${group}`} title={(it) => textOf(it.name)} note={note}>
      {(entryPath, entry) => <EntryFields {...panel} path={entryPath} entry={entry} />}
    </Rows>
  );
  return (
    <>
      <Select
        label="Bring an army"
        none="Bring an army…"
        options={sources}
        onPick={(id) => errand.run(() => bring(id))}
      />
      <Problems text={errand.problem} />
      <div class="fields">
        <Field draft={draft} path={`${path}.name`} label="Side's name" />
        <Choice draft={draft} path={`${path}.edge`} label="Own edge" none="Usual" options={EDGES} />
        <Choice draft={draft} path={`${path}.plan`} label="Bots' plan" none="Usual" options={optionsOf(outfit.plans)} />
        <Choice
          draft={draft}
          path={`${path}.temperament`}
          label="Bots' temper"
          none="The general's"
          options={optionsOf(outfit.temperaments)}
        />
        <SlotFields draft={draft} path={`${path}.traits`} slots={outfit.traits} />
        <label class="tick wide" title="Drag the zone's corners on the table to change it.">
          <span>Its player deploys it in the zone</span>
          <input type="checkbox" checked={deploys} onChange={switchDeployment} />
        </label>
        {side.zone && (
          <button type="button" onClick={() => draft.set(`${path}.zone`, undefined)}>
            Usual zone
          </button>
        )}
      </div>
      {outfit.leader.length > 0 && (
        <>
          <h2>Leaders</h2>
          {rows("leaders")}
          <button type="button" onClick={() => easel.select(enlist(draft, `${path}.leaders`, { name: "General" }))}>
            Add a leader
          </button>
        </>
      )}
      <h2>
        Units <small class="quiet">{sketch.points[path.endsWith("a") ? 0 : 1]} points</small>
      </h2>
      {rows("units")}
      <AddUnit outfit={outfit} onAdd={(unit) => easel.select(enlist(draft, `${path}.units`, unit))} />
    </>
  );
}
