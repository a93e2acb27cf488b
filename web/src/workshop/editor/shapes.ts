import { bounds, distance, fromLocal, middle, toLocal } from "../../geometry";
import type { Point, Pose, Table } from "../../wire";
import { type Doc, listOf, numberOf, type Value } from "../doc";

/** Between the page's millimetres, downward, and a scenario's places: in the ruleset's unit, east and north. */
export class Chart {
  constructor(readonly table: Table) {}

  mm(length: Value | undefined): number {
    return numberOf(length) * this.table.unit.mm;
  }

  /** Fine enough that troops put side by side still touch. */
  length(mm: number, digits = 2): number {
    return Number((mm / this.table.unit.mm).toFixed(digits));
  }

  point(place: Value | undefined): Point {
    const [east, north] = listOf(place);
    return { x: this.mm(east), y: this.table.depth - this.mm(north) };
  }

  place({ x, y }: Point, digits = 1): number[] {
    return [this.length(x, digits), this.length(this.table.depth - y, digits)];
  }

  /** Rounded inward, for what must be on the table. */
  spot(point: Point): number[] {
    const limits = [this.table.width, this.table.depth].map((edge) => this.length(edge, 4));
    return this.place(point).map((at, i) => Math.min(Math.max(at, 0), limits[i] ?? at));
  }
}

function crosses(a: Point, b: Point, c: Point, d: Point): boolean {
  const turn = (p: Point, q: Point, r: Point) => Math.sign((q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x));
  return turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
}

const edgesOf = (ring: readonly Point[]) => ring.map((at, i) => [at, ring[(i + 1) % ring.length] ?? at] as const);

/** A hand seldom stops just where it began, so the stroke is cut back until it closes without crossing itself. */
export function closed(stroke: readonly Point[]): readonly Point[] {
  const edges = edgesOf(stroke);
  return edges.some(([a, b]) => edges.some(([c, d]) => crosses(a, b, c, d))) ? closed(stroke.slice(0, -1)) : stroke;
}

const areaOf = (ring: readonly Point[]): number =>
  Math.abs(edgesOf(ring).reduce((sum, [a, b]) => sum + a.x * b.y - a.y * b.x, 0)) / 2;

/** The shape that a stroke draws. A click gives one of a usual size, and a straight drag an oval between its ends. */
export function drawn(chart: Chart, stroke: readonly Point[], linear: boolean): Doc {
  const { depth } = chart.table;
  const box = bounds(stroke);
  const centre = middle(box);
  if (linear) {
    const line = stroke.length > 1 ? stroke : [-1, 1].map((way) => ({ ...centre, x: centre.x + (way * depth) / 8 }));
    return { line: line.map((point) => chart.place(point)), width: chart.length(depth / 40, 1) };
  }
  const ring = closed(stroke);
  if (ring.length > 3 && areaOf(ring) > (box.width * box.height) / 4) {
    return { outline: ring.map((point) => chart.place(point)) };
  }
  const size = stroke.length > 1 ? [box.width, box.height] : [depth / 4, depth / 6];
  return { at: chart.place(centre), size: size.map((side) => chart.length(Math.max(side, depth / 20), 1)) };
}

/** A block of troops, by the middle of its front. */
export interface Block extends Pose {
  readonly width: number;
  readonly depth: number;
}

/** Puts a block flush beside or behind a friend who faces the same way, if it is nearly there. */
export function snapped(block: Block, friends: readonly Block[], reach: number): Point {
  const places = friends
    .filter((friend) => Math.abs(friend.facing - block.facing) < 0.5)
    .flatMap((friend) => {
      const beside = (friend.width + block.width) / 2;
      const flush = Math.sign(toLocal(friend, block).x) * Math.abs((friend.width - block.width) / 2);
      const ranks = [0, flush].flatMap((x) => [friend.depth, -block.depth].map((y) => ({ x, y })));
      return [{ x: -beside, y: 0 }, { x: beside, y: 0 }, ...ranks].map((local) => fromLocal(friend, local));
    });
  const [nearest] = places.toSorted((a, b) => distance(a, block) - distance(b, block));
  return nearest && distance(nearest, block) < reach ? nearest : block;
}
