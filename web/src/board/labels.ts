import { bounds, corners, fromLocal, pieceAt, toLocal } from "../geometry";
import type { Piece, Pose } from "../wire";

/** Lengths on the screen, in pixels. */
const LETTER = 5.6;
const GAP = 11;
const OVERHANG = 22;

export interface Label extends Pose {
  readonly key: string;
  readonly text: string;
}

/** As much of a name as fits, if that is worth reading. */
function fitted(name: string, pixels: number): string {
  const room = Math.floor(pixels / LETTER);
  if (name.length <= room) return name;
  return room < 12 ? "" : `${name.slice(0, room - 1).trimEnd()}…`;
}

/** A name behind each unit, or behind the pieces that share one while they keep together. None lies over troops. */
export function labelsOf(pieces: readonly Piece[], pixel: number): Label[] {
  const bodies = new Map<string, Piece[]>();
  for (const piece of pieces.filter(({ round }) => !round)) {
    const key = piece.bases > 1 ? piece.id : `${piece.side} ${piece.name}`;
    bodies.set(key, [...(bodies.get(key) ?? []), piece]);
  }
  return [...bodies].flatMap(([key, body]) => {
    const [first] = body;
    if (!first) return [];
    const box = bounds(body.flatMap(corners).map((corner) => toLocal(first, corner)));
    const scattered = box.width * box.height > 3.5 * body.length * first.width * first.depth;
    const at = fromLocal(first, { x: box.x + box.width / 2, y: box.y + box.height + GAP * pixel });
    const text = fitted(first.name, box.width / pixel + OVERHANG);
    return scattered || !text || pieceAt(pieces, at, 3 * pixel) ? [] : [{ key, text, ...at, facing: first.facing }];
  });
}
