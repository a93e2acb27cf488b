import { bearing, bounds, distance, fromLocal, mean, toLocal, wrapped } from "../../geometry";
import type { Point } from "../../wire";
import { at, type Doc, docOf, listOf, numberOf, withValue } from "../doc";
import type { Sketch } from "../wire";
import { blockOf, type Easel, fixed, sideOf } from "./easel";
import type { Chart } from "./shapes";

export interface View {
  easel: Easel;
  chart: Chart;
  sketch: Sketch;
}

interface HandleProps {
  easel: Easel;
  point: Point;
  title: string;
  faint?: boolean;
  onDrag: (doc: Doc, point: Point) => Doc;
  onTwice?: (() => void) | undefined;
}

function Handle({ easel, point, title, faint, onDrag, onTwice }: HandleProps) {
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the panel beside the map is the way for a keyboard
    <circle
      class={faint ? "handle faint" : "handle"}
      cx={point.x}
      cy={point.y}
      r={(faint ? 5 : 7) * easel.camera.pixel.value}
      onPointerDown={(event) => easel.drag(event, onDrag)}
      onDblClick={onTwice}
    >
      <title>{title}</title>
    </circle>
  );
}

/** To the nearest five degrees. */
const facingTo = (from: Point, to: Point): number => wrapped(Math.round(bearing(from, to) / 5) * 5);

function Corners({ easel, chart, path, ring }: View & { path: string; ring: boolean }) {
  const places = listOf(at(easel.draft.doc.value, path));
  const points = places.map((place) => chart.point(place));
  const line = points.map(({ x, y }) => `${x},${y}`).join(" ");
  return (
    <>
      {ring ? <polygon class="guide" points={line} /> : <polyline class="guide" points={line} />}
      {points.slice(0, ring ? undefined : -1).map((point, i) => (
        <Handle
          key={`after ${i}`}
          easel={easel}
          point={mean([point, points[(i + 1) % points.length] ?? point])}
          title="Drag to add a corner"
          faint
          onDrag={(doc, to) => withValue(doc, path, places.toSpliced(i + 1, 0, chart.place(to)))}
        />
      ))}
      {points.map((point, i) => (
        <Handle
          key={i}
          easel={easel}
          point={point}
          title="Drag to reshape; double-click to remove"
          onDrag={(doc, to) => withValue(doc, `${path}.${i}`, chart.place(to))}
          onTwice={points.length > (ring ? 3 : 2) ? () => easel.draft.set(`${path}.${i}`, undefined) : undefined}
        />
      ))}
    </>
  );
}

function Feature({ path, ...view }: View & { path: string }) {
  const { easel, chart } = view;
  const feature = docOf(at(easel.draft.doc.value, path));
  if (!feature.at)
    return <Corners {...view} path={`${path}.${feature.line ? "line" : "outline"}`} ring={!feature.line} />;
  const pose = { ...chart.point(feature.at), facing: numberOf(feature.facing) };
  const [x = 0, y = 0] = listOf(feature.size).map((side) => chart.mm(side) / 2);
  const corners = [-1, 1].flatMap((across) => [across, -across].map((down) => ({ x: across * x, y: down * y })));
  const resize = (doc: Doc, to: Point) => {
    const size = Object.values(toLocal(pose, to)).map((half) => Math.max(0.2, chart.length(2 * Math.abs(half), 1)));
    return withValue(doc, `${path}.size`, size);
  };
  const points = corners.map((corner) => fromLocal(pose, corner));
  return (
    <>
      <polygon class="guide" points={points.map((point) => `${point.x},${point.y}`).join(" ")} />
      {points.map((point, i) => (
        <Handle key={i} easel={easel} point={point} title="Drag to resize" onDrag={resize} />
      ))}
      <Handle
        easel={easel}
        point={fromLocal(pose, { x: 0, y: -y - 22 * easel.camera.pixel.value })}
        title="Drag to turn"
        onDrag={(doc, to) => withValue(doc, `${path}.facing`, facingTo(pose, to))}
      />
    </>
  );
}

function Zone({ easel, chart, sketch, path }: View & { path: string }) {
  const outline = sketch.zones[path.endsWith("a") ? 0 : 1]?.outline;
  if (!outline) return null;
  const { x, y, width, height } = bounds(outline);
  const [from, to] = [
    { x, y: y + height },
    { x: x + width, y },
  ];
  const zone = { from: chart.spot(from), to: chart.spot(to) };
  return (
    <>
      {Object.entries({ from, to }).map(([key, point]) => (
        <Handle
          key={key}
          easel={easel}
          point={point}
          title="Drag to change the deployment zone"
          onDrag={(doc, moved) => withValue(doc, `${path}.zone`, { ...zone, [key]: chart.spot(moved) })}
        />
      ))}
    </>
  );
}

function Objective({ easel, chart, path }: View & { path: string }) {
  const objective = docOf(at(easel.draft.doc.value, path));
  if (!objective.at) return null;
  const centre = chart.point(objective.at);
  return (
    <Handle
      easel={easel}
      point={{ ...centre, x: centre.x + chart.mm(objective.radius) }}
      title="Drag to resize"
      onDrag={(doc, to) => withValue(doc, `${path}.radius`, Math.max(0.2, chart.length(distance(centre, to), 1)))}
    />
  );
}

/** What can be dragged to change the selected thing. */
export function Handles(view: View) {
  const { easel, chart, sketch } = view;
  const path = easel.selected.value;
  if (path.startsWith("terrain.")) return <Feature {...view} path={path} />;
  if (path.startsWith("victory.")) return <Objective {...view} path={path} />;
  if (path === sideOf(path)) return <Zone {...view} path={path} />;
  const entry = sketch.entries.find((each) => each.path === path);
  if (!entry) return null;
  const block = blockOf(easel.draft.doc.value, chart, entry);
  return (
    <Handle
      easel={easel}
      point={fromLocal(block, { x: 0, y: -24 * easel.camera.pixel.value })}
      title="Drag to turn"
      onDrag={(doc, to) => withValue(fixed(doc, sketch, chart, entry), `${path}.facing`, facingTo(block, to))}
    />
  );
}
