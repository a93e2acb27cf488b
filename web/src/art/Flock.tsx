import { useMemo } from "preact/hooks";
import { noise } from "./paint";

const SIZE = 512;

/** Smooth noise from -1 to 1 on a lattice of so many cells, which repeats at the tile's edges. */
function lattice(cells: number): (x: number, y: number) => number {
  const knots = Float32Array.from(
    { length: cells * cells },
    (_, i) => noise(i % 977, Math.floor(i / 977), cells) * 2 - 1,
  );
  const knot = (i: number, j: number) => knots[(j % cells) * cells + (i % cells)] ?? 0;
  const blend = (a: number, b: number, t: number) => a + (b - a) * t * t * (3 - 2 * t);
  return (x, y) => {
    const [u, v] = [(x * cells) / SIZE, (y * cells) / SIZE];
    const [i, j] = [Math.floor(u), Math.floor(v)];
    return blend(blend(knot(i, j), knot(i + 1, j), u - i), blend(knot(i, j + 1), knot(i + 1, j + 1), u - i), v - j);
  };
}

/** A tile of light and dark mottling, baked once because a live SVG filter is too slow to pan over. */
function bake(): string {
  const [broad, patchy, tufty, fine] = [lattice(4), lattice(13), lattice(60), lattice(SIZE)];
  const image = new ImageData(SIZE, SIZE);
  for (let i = 0; i < SIZE * SIZE; i++) {
    const [x, y] = [i % SIZE, Math.floor(i / SIZE)];
    const shade = 17 * broad(x, y) + 13 * patchy(x, y) + 10 * tufty(x, y) + 19 * fine(x, y);
    image.data.set(shade > 0 ? [255, 240, 175, shade] : [25, 45, 10, -shade], i * 4);
  }
  const canvas = Object.assign(document.createElement("canvas"), { width: SIZE, height: SIZE });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas.toDataURL();
}

/** Defines `#flock`, the texture that every table on the page shares. */
export function Flock() {
  const tile = useMemo(bake, []);
  return (
    <svg class="definitions" aria-hidden="true">
      <pattern id="flock" width="768" height="768" patternUnits="userSpaceOnUse">
        <image href={tile} width="768" height="768" />
      </pattern>
    </svg>
  );
}
