import { at, type Doc, docsOf, textOf, titled, without } from "../doc";
import { Choice, Field, optionsOf, Prose, Select, Settings } from "../Fields";
import { type Panel, PlaceFields, Rows } from "./Rows";

export function BattlePanel({ easel: { draft }, shop: { outfit } }: Panel) {
  return (
    <>
      <div class="fields">
        <Field draft={draft} path="title" label="Title" wide />
        <Field draft={draft} path="date" label="Date" />
        <Field draft={draft} path="source" label="Source" />
        <Field draft={draft} path="summary" label="Summary" wide />
        <Prose draft={draft} path="briefing" label="Briefing" />
      </div>
      <h2>Table and bases</h2>
      <div class="fields">
        <Field draft={draft} path="table.width" label={`Width (${outfit.unit})`} usual={outfit.width} number />
        <Field draft={draft} path="table.depth" label={`Depth (${outfit.unit})`} usual={outfit.depth} number />
        <Settings draft={draft} settings={outfit.bases} />
        <Choice draft={draft} path="table.soil" label="Soil" none="Usual" options={optionsOf(outfit.soils)} />
      </div>
    </>
  );
}

export function TerrainPanel({ easel, shop: { outfit }, sketch, chart }: Panel) {
  const { draft } = easel;
  const brush = easel.brush.value;
  const kindOf = (feature: Doc) => outfit.terrain.find(({ id }) => id === feature.kind)?.title ?? "";
  const free = (path: string, feature: Doc) => {
    const points = sketch.table?.features[sketch.features.indexOf(path)]?.outline ?? [];
    const corners = points.length > 12 ? points.filter((_, i) => i % 2 === 0) : points;
    if (!chart || corners.length < 3) return;
    const outline = corners.map((corner) => chart.place(corner));
    draft.set(path, { ...without(feature, "at", "size", "facing"), outline });
  };
  return (
    <>
      <div class="brushes">
        {outfit.terrain.map((kind) => (
          <button
            key={kind.id}
            type="button"
            aria-pressed={brush === kind}
            onClick={() => {
              easel.brush.value = brush === kind ? null : kind;
            }}
          >
            {titled(kind.id)}
          </button>
        ))}
      </div>
      <p class="quiet">
        {brush
          ? `Draw ${brush.linear ? "its course" : "its outline"} on the table, or just click where it goes.`
          : "Pick a kind and draw it. Click terrain on the table to move or reshape it."}
      </p>
      <Rows easel={easel} sketch={sketch} path="terrain" title={(it) => textOf(it.name) || kindOf(it)}>
        {(path, feature) => (
          <>
            <Field draft={draft} path={`${path}.name`} label="Name" />
            <Choice draft={draft} path={`${path}.kind`} label="Kind" options={outfit.terrain} />
            <PlaceFields easel={easel} path={`${path}.at`} />
            {feature.line && <Field draft={draft} path={`${path}.width`} label="Width" number />}
            {feature.at && (
              <>
                <Field draft={draft} path={`${path}.size.0`} label="Width" number />
                <Field draft={draft} path={`${path}.size.1`} label="Depth" number />
                <button type="button" onClick={() => free(path, feature)}>
                  Reshape freely
                </button>
              </>
            )}
          </>
        )}
      </Rows>
    </>
  );
}

const OBJECTIVES = [
  { id: "hold", title: "Hold ground" },
  { id: "reach", title: "Reach ground" },
  { id: "destroy", title: "Destroy a unit or leader" },
];

export function VictoryPanel({ easel, shop: { outfit }, sketch, chart }: Panel) {
  const { draft } = easel;
  const doc = draft.doc.value;
  const sides = ["a", "b"].map((id) => ({ id, title: textOf(at(doc, `sides.${id}.name`)) || `Side ${id}` }));
  const names = (side: string) =>
    ["leaders", "units"]
      .flatMap((group) => docsOf(at(doc, `sides.${side}.${group}`)))
      .map((entry) => ({ id: textOf(entry.name), title: textOf(entry.name) }));
  const add = (kind: string) => {
    if (!chart) return;
    const { width, depth } = chart.table;
    const ground = { at: chart.spot({ x: width / 2, y: depth / 2 }), radius: chart.length(depth / 12, 1) };
    const rest = { hold: { ...ground, turns: 3 }, reach: { side: "a", ...ground } }[kind];
    easel.select(draft.append("victory.objectives", { kind, ...(rest ?? { side: "a", unit: names("b")[0]?.id }) }));
  };
  const title = (objective: Doc) =>
    `${titled(textOf(objective.kind))} ${textOf(objective.name ?? objective.unit) || "ground"}`;
  const note = (objective: Doc) => sides.find(({ id }) => id === objective.side)?.title ?? "Either side";
  return (
    <>
      <p class="quiet">
        The rules' own ways to win still hold. A side also wins at the end of any turn by an objective.
      </p>
      <Rows easel={easel} sketch={sketch} path="victory.objectives" title={title} note={note}>
        {(path, { kind, side }) => (
          <>
            <Choice
              draft={draft}
              path={`${path}.side`}
              label="Who wins by it"
              none={kind === "destroy" ? undefined : "Either side"}
              options={sides}
            />
            {kind !== "destroy" && <Field draft={draft} path={`${path}.name`} label="Name" />}
            {kind === "hold" && <Field draft={draft} path={`${path}.turns`} label="Turns running" usual={1} number />}
            {kind !== "hold" && side && (
              <Choice
                draft={draft}
                path={`${path}.unit`}
                label={kind === "reach" ? "With" : "Target"}
                none={kind === "reach" ? "Any troops" : "Choose…"}
                options={names((kind === "reach") === (side === "a") ? "a" : "b")}
              />
            )}
            {kind !== "destroy" && <Field draft={draft} path={`${path}.radius`} label="Radius" number />}
            <PlaceFields easel={easel} path={`${path}.at`} />
          </>
        )}
      </Rows>
      <Select label="Add an objective" none="Add an objective…" options={OBJECTIVES} onPick={add} />
      <h2>The end of the day</h2>
      <div class="fields">
        <Settings draft={draft} settings={outfit.victory} />
        <Choice
          draft={draft}
          path="victory.nightfall"
          label="Nightfall goes to"
          none="As the rules say"
          options={[...sides, { id: "draw", title: "Neither: a draw" }]}
        />
      </div>
    </>
  );
}
