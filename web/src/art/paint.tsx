import type { Point } from "../wire";

/** Where a copy of a drawing goes, and how large. */
export interface Spot extends Point {
  readonly scale: number;
}

/** One stroke of a drawing. Its paint is a class in paints.css. */
export interface Shape {
  readonly paint: string;
  readonly path: (at: Spot) => string;
}

const short = (n: number) => Math.round(n * 10) / 10;

/** Joins pairs of coordinates by a path command: L for straight lines, Q for curves. */
function through(paint: string, command: string, end: string, coordinates: number[]): Shape {
  const path = ({ x, y, scale }: Spot) => {
    const all = coordinates.map((n, i) => short(n * scale + (i % 2 ? y : x)));
    return `M${all.slice(0, 2).join(" ")}${command}${all.slice(2).join(" ")}${end}`;
  };
  return { paint, path };
}

export const line = (paint: string, ...coordinates: number[]): Shape => through(paint, "L", "", coordinates);
export const curve = (paint: string, ...coordinates: number[]): Shape => through(paint, "Q", "", coordinates);
export const polygon = (paint: string, ...coordinates: number[]): Shape => through(paint, "L", "Z", coordinates);

/** A rectangle, by its centre and its half sides. */
export const box = (paint: string, x: number, y: number, rx: number, ry: number): Shape =>
  polygon(paint, x - rx, y - ry, x - rx, y + ry, x + rx, y + ry, x + rx, y - ry);

export const oval = (paint: string, cx: number, cy: number, rx: number, ry = rx): Shape => ({
  paint,
  path: ({ x, y, scale }) => {
    const [a, b] = [short(rx * scale), short(ry * scale)];
    const half = `a${a} ${b} 0 1 0 `;
    return `M${short(x + (cx - rx) * scale)} ${short(y + cy * scale)}${half}${2 * a} 0${half}${-2 * a} 0`;
  },
});

export const shifted = (dx: number, dy: number, shapes: readonly Shape[]): Shape[] =>
  shapes.map(({ paint, path }) => ({
    paint,
    path: ({ x, y, scale }) => path({ x: x + dx * scale, y: y + dy * scale, scale }),
  }));

/** Many copies of a drawing in one path for each paint in turn, so that a phalanx or a forest is a dozen elements. */
export function Copies({ of, at }: { of: readonly Shape[]; at: readonly Spot[] }) {
  const coats: { paint: string; d: string }[] = [];
  for (const { paint, path } of of) {
    const [last, d] = [coats.at(-1), at.map(path).join("")];
    if (last?.paint === paint) last.d += d;
    else coats.push({ paint, d });
  }
  return (
    <>
      {coats.map(({ paint, d }, i) => (
        <path key={i} class={`p-${paint}`} d={d} />
      ))}
    </>
  );
}

/** A number from 0 to 1 that looks random but depends only on its arguments, so that a redrawn wood is the same. */
export function noise(a: number, b: number, c = 0): number {
  const wave = Math.sin(a * 127.1 + b * 311.7 + c * 74.7) * 43758.5453;
  return wave - Math.floor(wave);
}
