import { signal } from "@preact/signals";
import { Camera } from "../../game/camera";
import { distance, minus, wrapped } from "../../geometry";
import type { Point } from "../../wire";
import { at, type Doc, docOf, listOf, numberOf, without, withValue } from "../doc";
import type { Draft } from "../draft";
import type { Placed, Sketch, Terrain } from "../wire";
import { type Block, type Chart, drawn, snapped } from "./shapes";

const SLACK_PIXELS = 4;
const SNAP_PIXELS = 10;
const STROKE_STEPS = 24;
const MOST_POINTS = 200;

export const sideOf = (path: string): string => (path.startsWith("sides.") ? path.slice(0, 7) : "");

/** What the user has in hand on the map. */
export class Easel {
  readonly camera = new Camera(signal(0));
  /** The path of the panel on show, or of an entry within it. */
  readonly selected = signal("battle");
  readonly brush = signal<Terrain | null>(null);
  readonly stroke = signal<readonly Point[]>([]);
  busy = false;

  constructor(readonly draft: Draft) {}

  select(path: string): void {
    this.selected.value = path;
    this.brush.value = null;
  }

  /** Takes the selected entry out, and leaves its panel on show. */
  remove(): void {
    const path = this.selected.peek();
    if (!/\.\d+$/.test(path)) return;
    this.draft.set(path, undefined);
    this.select(sideOf(path) || path.replace(/\..*/, ""));
  }

  private track(down: PointerEvent, move: (point: Point) => void, end?: () => void): void {
    down.stopPropagation();
    const stop = new AbortController();
    const { signal } = stop;
    const finish = () => {
      stop.abort();
      this.busy = false;
      end?.();
    };
    this.busy = true;
    addEventListener("pointermove", (event) => move(this.camera.toTable(event)), { signal });
    addEventListener("pointerup", finish, { signal });
    addEventListener("pointercancel", finish, { signal });
  }

  /** Each move makes the document anew from what it was when the drag began. */
  drag(down: PointerEvent, change: (doc: Doc, point: Point, shift: Point) => Doc): void {
    if (this.brush.peek() || down.button !== 0) return;
    const [doc, start] = [this.draft.doc.peek(), this.camera.toTable(down)];
    let begun = false;
    this.track(down, (point) => {
      begun ||= distance(point, start) > SLACK_PIXELS * this.camera.pixel.peek();
      if (begun) this.draft.edit(change(doc, point, minus(point, start)), down);
    });
  }

  draw(down: PointerEvent, chart: Chart): void {
    const brush = this.brush.peek();
    if (!brush || down.button !== 0) return;
    const step = chart.table.depth / (brush.linear ? STROKE_STEPS / 2 : STROKE_STEPS);
    this.stroke.value = [this.camera.toTable(down)];
    const extend = (point: Point) => {
      const stroke = this.stroke.peek();
      const far = distance(point, stroke.at(-1) ?? point) > step;
      if (far && stroke.length < MOST_POINTS) this.stroke.value = [...stroke, point];
    };
    this.track(down, extend, () => {
      this.select(this.draft.append("terrain", { kind: brush.id, ...drawn(chart, this.stroke.peek(), brush.linear) }));
      this.stroke.value = [];
    });
  }

  /** Moves a unit or a leader from where it stands. */
  carry(doc: Doc, sketch: Sketch, chart: Chart, entry: Placed, shift: Point): Doc {
    const from = blockOf(doc, chart, entry);
    const block = { ...from, x: from.x + shift.x, y: from.y + shift.y };
    const isUnit = (path: string) => path.startsWith(`${sideOf(entry.path)}.units`);
    const friends = sketch.entries.filter(({ path }) => path !== entry.path && isUnit(path) && isUnit(entry.path));
    const blocks = friends.map((friend) => blockOf(doc, chart, friend));
    const front = snapped(block, blocks, SNAP_PIXELS * this.camera.pixel.peek());
    return withValue(fixed(doc, sketch, chart, entry), `${entry.path}.at`, chart.place(front, front === block ? 1 : 3));
  }
}

/** Where an entry stands now: the document may be ahead of the last sketch. */
export function blockOf(doc: Doc, chart: Chart, { path, front, facing, width, depth }: Placed): Block {
  const entry = docOf(path ? at(doc, path) : undefined);
  const own = listOf(entry.at).length === 2 && !entry.with;
  return {
    ...(own ? chart.point(entry.at) : front),
    facing: own ? wrapped(numberOf(entry.facing, facing)) : facing,
    width,
    depth,
  };
}

/** Writes down the places of those who have none, so that they stay as they were drawn up. */
export function pinned(doc: Doc, chart: Chart, entries: readonly Placed[]): Doc {
  return entries.reduce((changed, { path, front }) => {
    const entry = docOf(path ? at(changed, path) : undefined);
    return !entry.name || entry.at || entry.with ? changed : withValue(changed, `${path}.at`, chart.place(front, 3));
  }, doc);
}

/** Gives an entry a place of its own. Unless it comes late, so has its whole side, which would otherwise shuffle. */
export function fixed(doc: Doc, sketch: Sketch, chart: Chart, entry: Placed): Doc {
  const own = docOf(at(doc, entry.path));
  const alone = numberOf(own.arrives) > 0 || entry.path.includes("leaders");
  const side = sketch.entries.filter(({ path }) => sideOf(path) === sideOf(entry.path));
  const freed = own.with ? withValue(doc, entry.path, without(own, "with", "at")) : doc;
  return pinned(freed, chart, alone ? [entry] : side);
}
