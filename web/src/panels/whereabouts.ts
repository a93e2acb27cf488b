import { bearing, distance, inside, turnBetween } from "../geometry";
import type { Piece, View } from "../wire";

/** A piece in words, for one who cannot see the table: its state, its ground, and where the nearest enemy is. */
export function whereabouts(piece: Piece, { pieces, table }: View): string {
  const [enemy] = pieces
    .filter((other) => other.side !== piece.side)
    .sort((a, b) => distance(piece, a) - distance(piece, b));
  const parts = [piece.name, ...piece.markers.map((marker) => marker.text.replace(/\.$/, ""))];
  const ground = table.features.findLast((feature) => inside(feature.outline, piece));
  if (ground) parts.push(`In ${ground.name}`);
  if (enemy) {
    const hour = (Math.round(turnBetween(piece.facing, bearing(piece, enemy)) / 30) + 12) % 12 || 12;
    const length = `${Math.round(distance(piece, enemy) / table.unit.mm)} ${table.unit.name}`;
    parts.push(`Nearest enemy: ${enemy.name}, ${length} centre to centre, at ${hour} o'clock`);
  }
  return `${parts.join(". ")}.`;
}
