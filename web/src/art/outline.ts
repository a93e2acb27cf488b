import { bearing, bounds, distance, inside, middle, minus, plus, rotate, times } from "../geometry";
import type { Point, Table } from "../wire";
import { noise, type Spot } from "./paint";

/** Carries a coordinate at the table's edge well past it, so that no bank or shore is drawn along the edge. */
function past(at: number, limit: number): number {
  if (at < 6) return at - 100;
  return at > limit - 6 ? at + 100 : at;
}

/** An outline with its corners eased by up to a radius, save those at the table's edge. */
export function eased(outline: readonly Point[], table: Table, radius: number): string {
  const bends = outline.map((at, i) => {
    const [before = at, after = at] = [outline.at(i - 1), outline[(i + 1) % outline.length]];
    const beyond = ({ x, y }: Point) => ({ x: past(x, table.width), y: past(y, table.depth) });
    const atEdge = (point: Point) => distance(point, beyond(point)) > 0;
    const toward = (other: Point) => {
      if (atEdge(at)) return atEdge(other) ? beyond(at) : at;
      return plus(at, times(minus(other, at), Math.min(0.5, radius / distance(at, other))));
    };
    const [from, to] = [toward(before), toward(after)];
    return `${from.x} ${from.y}${atEdge(at) ? "L" : `Q${at.x} ${at.y} `}${to.x} ${to.y}`;
  });
  return `M${bends.join("L")}Z`;
}

/** A contour line: the outline drawn in by a share of its breadth, and by as much at its ends. */
export function contour(outline: readonly Point[], share: number): Point[] {
  const frames = outline.map((at, i) => {
    const angle = bearing(at, outline.at(i - 1) ?? at);
    return { angle, box: bounds(outline.map((point) => rotate(point, -angle))) };
  });
  const { angle, box } = frames.reduce((a, b) => (b.box.width < a.box.width ? b : a));
  const centre = middle(box);
  return outline.map((point, i) => {
    const { x, y } = minus(rotate(point, -angle), centre);
    const inset = share * (1 + 0.07 * Math.sin((4 * Math.PI * i) / outline.length + 9 * share));
    return rotate(plus(centre, { x: x * (1 - inset), y: y * (1 - (inset * box.width) / box.height) }), angle);
  });
}

/** Places within an outline, about a spacing apart; with no disorder they make a grid. */
export function scatter(outline: readonly Point[], spacing: number, disorder: number): Spot[] {
  const { x, y, width, height } = bounds(outline);
  const [columns, rows] = [Math.ceil(width / spacing), Math.ceil(height / spacing)];
  return Array.from({ length: columns * rows }, (_, i) => ({
    x: x + (((i % columns) + 0.5 + (noise(i, x, 1) - 0.5) * disorder) * width) / columns,
    y: y + ((Math.floor(i / columns) + 0.5 + (noise(i, y, 2) - 0.5) * disorder) * height) / rows,
    scale: 0.75 + noise(i, x, 3) * 0.5,
  })).filter((spot) => inside(outline, spot));
}
