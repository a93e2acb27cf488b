import { bounds, corners, fromLocal, pieceAt, toLocal } from "../geometry";
import type { Piece, Pose } from "../wire";

/** Lengths on the screen, in pixels. */
const LETTER = 5.6;
const HEIGHT = 13;
const GAP = 11;
const OVERHANG = 60;
const SHORTEST = 12;

export interface Label extends Pose {
  readonly key: string;
  readonly text: string;
}

/** The name, and then ever shorter forms of it that are still worth reading. */
function formsOf(name: string, pixels: number): string[] {
  const room = Math.floor(pixels / LETTER);
  const cuts = [room, room - 4, room - 8].filter((length) => length >= SHORTEST && length < name.length);
  return [...(name.length <= room ? [name] : []), ...cuts.map((length) => `${name.slice(0, length - 1).trimEnd()}…`)];
}

function bodiesOf(pieces: readonly Piece[]): Map<string, Piece[]> {
  const bodies = new Map<string, Piece[]>();
  for (const piece of pieces.filter(({ round }) => !round)) {
    const key = piece.bases > 1 ? piece.id : `${piece.side} ${piece.name}`;
    bodies.set(key, [...(bodies.get(key) ?? []), piece]);
  }
  return bodies;
}

/** A name behind each unit, or behind the pieces that share one while they keep together. None lies over troops or another. */
export function labelsOf(pieces: readonly Piece[], pixel: number): Label[] {
  const labels: Label[] = [];
  const half = (label: Label) => (label.text.length * LETTER * pixel) / 2;
  const isClear = (label: Label) => {
    const along = [-0.9, -0.45, 0, 0.45, 0.9].map((share) => fromLocal(label, { x: share * half(label), y: 0 }));
    const touches = (other: Label) => {
      const { x, y } = toLocal(other, label);
      return Math.abs(x) < half(label) + half(other) + 3 * pixel && Math.abs(y) < HEIGHT * pixel;
    };
    return !labels.some(touches) && !along.some((point) => pieceAt(pieces, point, 3 * pixel));
  };
  for (const [key, body] of bodiesOf(pieces)) {
    const [first] = body;
    if (!first) continue;
    const box = bounds(body.flatMap(corners).map((corner) => toLocal(first, corner)));
    if (box.width * box.height > 3.5 * body.length * first.width * first.depth) continue;
    const rear = box.y + box.height + GAP * pixel;
    const leader = pieceAt(pieces, fromLocal(first, { x: box.x + box.width / 2, y: rear }), 3 * pixel);
    const past = leader?.round ? [toLocal(first, leader).y + leader.width / 2 + GAP * pixel] : [];
    const label = formsOf(first.name, box.width / pixel + OVERHANG)
      .flatMap((text) =>
        [rear, ...past].map((y) => ({
          key,
          text,
          ...fromLocal(first, { x: box.x + box.width / 2, y }),
          facing: first.facing,
        })),
      )
      .find(isClear);
    if (label) labels.push(label);
  }
  return labels;
}
