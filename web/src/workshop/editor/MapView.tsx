import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { cornersOf, pathOf, placed, plus } from "../../geometry";
import { IconButton } from "../../ui/Icon";
import type { Point } from "../../wire";
import { at, type Doc, docOf, docsOf, listOf, numberOf, withValue } from "../doc";
import type { Placed } from "../wire";
import { blockOf, type Easel } from "./easel";
import { Handles, type View } from "./Handles";
import { Pieces, Scenery, Zones } from "./Troops";

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Moves whatever is at a path: troops, terrain or an objective. */
function shifted({ easel, chart, sketch }: View, doc: Doc, path: string, shift: Point): Doc {
  const entry = sketch.entries.find((each) => each.path === path);
  if (entry) return easel.carry(doc, sketch, chart, entry, shift);
  const thing = docOf(at(doc, path));
  const moved = (place: Doc[string]) => plus(chart.point(place), shift);
  if (thing.radius) return withValue(doc, `${path}.at`, chart.spot(moved(thing.at)));
  if (thing.at) return withValue(doc, `${path}.at`, chart.place(moved(thing.at)));
  const key = ["line", "outline"].find((each) => thing[each]);
  const places = listOf(thing[key ?? ""]).map((place) => chart.place(moved(place)));
  return key ? withValue(doc, `${path}.${key}`, places) : doc;
}

const grab = (view: View, path: string) => (event: PointerEvent) => {
  if (!path || view.easel.brush.peek()) return;
  view.easel.select(path);
  view.easel.drag(event, (doc, _, shift) => shifted(view, doc, path, shift));
};

function Troop({ entry, ...view }: View & { entry: Placed }) {
  const { easel, chart, sketch } = view;
  const doc = easel.draft.doc.value;
  const { path, front, facing, width, depth, pieces } = entry;
  const faults = sketch.faults.filter((fault) => path && fault.path === path).map((fault) => fault.message);
  const arrives = numberOf(path ? at(doc, `${path}.arrives`) : 0);
  const selected = easel.selected.value === path;
  const label = faults[0] ?? (arrives > 0 && `Turn ${arrives}`);
  const block = blockOf(doc, chart, entry);
  const pixel = easel.camera.pixel.value;
  const states = Object.entries({ troop: true, selected, late: arrives > 0, faulty: faults.length > 0 });
  return (
    <g class={states.flatMap(([name, holds]) => (holds ? name : [])).join(" ")} data-path={path}>
      <g transform={placed(block)} onPointerDown={grab(view, path)}>
        <title>{pieces[0]?.name}</title>
        <g class="figures" transform={`rotate(${-facing}) translate(${-front.x} ${-front.y})`}>
          <Pieces entry={entry} />
        </g>
        <rect class="grip" x={-width / 2} y={0} width={width} height={depth} />
      </g>
      {label && (
        <text
          class="name"
          transform={`${placed(block)} translate(0 ${depth + 11 * pixel}) rotate(${-block.facing}) scale(${pixel})`}
        >
          {label}
        </text>
      )}
    </g>
  );
}

/** Only this much is drawn again as the camera moves. */
function Framed({ easel, children }: { easel: Easel; children: ComponentChildren }) {
  return <g transform={easel.camera.transform.value.toString()}>{children}</g>;
}

function Stroke({ easel }: { easel: Easel }) {
  return <polyline class="guide" points={easel.stroke.value.map(({ x, y }) => `${x},${y}`).join(" ")} />;
}

export function MapView(view: View) {
  const { easel, chart, sketch } = view;
  const { table } = chart;
  const stage = useRef<HTMLDivElement>(null);
  const frame = () => easel.camera.frame(cornersOf({ x: 0, y: 0, width: table.width, height: table.depth }));
  useLayoutEffect(() => {
    if (stage.current) easel.camera.attach(stage.current, () => easel.busy);
  }, []);
  useLayoutEffect(frame, [table.width, table.depth]);
  const press = (event: KeyboardEvent) => {
    const [arrow, path] = [ARROWS[event.key], easel.selected.peek()];
    const step = Math.max(table.unit.mm / 2, 12 * easel.camera.pixel.peek());
    if (arrow) {
      event.preventDefault();
      const doc = easel.draft.doc.peek();
      const moved = shifted(view, doc, path, { x: arrow.x * step, y: arrow.y * step });
      if (moved !== doc) easel.draft.edit(moved, path);
    } else if (event.key === "Delete" || event.key === "Backspace") easel.remove();
    else if (event.key === "Escape") easel.brush.value = null;
  };
  const objectives = docsOf(at(easel.draft.doc.value, "victory.objectives"));
  const leadersLast = sketch.entries.toSorted(
    (a, b) => Number(b.path.includes("units")) - Number(a.path.includes("units")),
  );
  return (
    <div class="map-frame">
      <div
        ref={stage}
        class={easel.brush.value ? "map drawing" : "map"}
        role="application"
        aria-label="The table. Arrow keys move what is selected, and Delete removes it."
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys above need the focus
        tabIndex={0}
        onKeyDown={press}
        onPointerDown={(event) => easel.draw(event, chart)}
      >
        <svg aria-hidden="true">
          <Framed easel={easel}>
            <Scenery table={table} />
            <Zones sketch={sketch} />
            {sketch.features.map((path, i) => (
              <path
                key={i}
                class="grip"
                data-path={path}
                d={pathOf(table.features[i]?.outline ?? [])}
                onPointerDown={grab(view, path)}
              >
                <title>{table.features[i]?.text}</title>
              </path>
            ))}
            {objectives.map(({ at: place, radius }, i) => {
              const [{ x, y }, path] = [chart.point(place), `victory.objectives.${i}`];
              return (
                <circle
                  key={i}
                  class="grip"
                  data-path={path}
                  cx={x}
                  cy={y}
                  r={Math.max(0, chart.mm(radius))}
                  onPointerDown={grab(view, path)}
                />
              );
            })}
            {leadersLast.map((entry, i) => (
              <Troop key={entry.path || i} {...view} entry={entry} />
            ))}
            <Handles {...view} />
            <Stroke easel={easel} />
          </Framed>
        </svg>
      </div>
      <div class="tools">
        <IconButton icon="plus" label="Zoom in" onClick={() => easel.camera.magnify(1.4)} />
        <IconButton icon="minus" label="Zoom out" onClick={() => easel.camera.magnify(1 / 1.4)} />
        <IconButton icon="table" label="The whole table" onClick={frame} />
      </div>
    </div>
  );
}
