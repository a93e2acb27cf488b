import type { Piece, Point, Pose } from "./wire";

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export const ORIGIN: Point = { x: 0, y: 0 };

export const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
export const times = (a: Point, k: number): Point => ({ x: a.x * k, y: a.y * k });
export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
export const mean = (points: readonly Point[]): Point => times(points.reduce(plus, ORIGIN), 1 / points.length);

/** Turns a vector clockwise, as seen on the screen. */
export function rotate({ x, y }: Point, degrees: number): Point {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** The facing that looks from one point to another. */
export const bearing = (from: Point, to: Point): number => (Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI;

export const wrapped = (degrees: number): number => ((degrees % 360) + 360) % 360;

/** The shorter turn between two facings, from -180 to 180. */
export const turnBetween = (from: number, to: number): number => wrapped(to - from + 180) - 180;

export const fromLocal = (pose: Pose, local: Point): Point => plus(pose, rotate(local, pose.facing));
export const toLocal = (pose: Pose, point: Point): Point => rotate(minus(point, pose), -pose.facing);

export const cornersOf = ({ x, y, width, height }: Box): Point[] => [
  { x, y },
  { x: x + width, y },
  { x: x + width, y: y + height },
  { x, y: y + height },
];

/** A piece's rectangle about its own centre. */
export const footprint = ({ width, depth }: Piece, margin = 0): Box => ({
  x: -width / 2 - margin,
  y: -depth / 2 - margin,
  width: width + 2 * margin,
  height: depth + 2 * margin,
});

export const corners = (piece: Piece): Point[] => cornersOf(footprint(piece)).map((at) => fromLocal(piece, at));

export function bounds(points: readonly Point[], margin = 0): Box {
  const [xs, ys] = [points.map((p) => p.x), points.map((p) => p.y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

export const middle = (box: Box): Point => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

export function inside(outline: readonly Point[], { x, y }: Point): boolean {
  const crossings = outline.filter((a, i) => {
    const b = outline.at(i - 1) ?? a;
    return a.y > y !== b.y > y && x < a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x);
  });
  return crossings.length % 2 === 1;
}

/** The piece under a point, or else the nearest within the slack. Of two that lie there, the smaller is on top. */
export function pieceAt(pieces: readonly Piece[], point: Point, slack: number): Piece | undefined {
  const gap = (piece: Piece) => {
    if (distance(piece, point) > piece.width + piece.depth + slack) return Number.POSITIVE_INFINITY;
    const { x, y } = toLocal(piece, point);
    return Math.max(0, Math.abs(x) - piece.width / 2, Math.abs(y) - piece.depth / 2);
  };
  return pieces.filter((piece) => gap(piece) <= slack).sort((a, b) => gap(a) - gap(b) || a.width - b.width)[0];
}

/** The two ends of the front of some pieces, taking the first one's facing for all. */
export function frontOf(pieces: readonly Piece[]): { left: Point; right: Point; facing: number } | undefined {
  const [first] = pieces;
  if (!first) return undefined;
  const { x, y, width } = bounds(pieces.flatMap(corners).map((corner) => toLocal(first, corner)));
  return { left: fromLocal(first, { x, y }), right: fromLocal(first, { x: x + width, y }), facing: first.facing };
}

export const pathOf = (outline: readonly Point[]): string => `M${outline.map((p) => `${p.x} ${p.y}`).join("L")}Z`;
export const placed = ({ x, y, facing }: Pose): string => `translate(${x} ${y}) rotate(${facing})`;
