import { distance } from "../geometry";
import type { LogEntry, Piece, Pose, View } from "../wire";

export interface Trail {
  readonly piece: Piece;
  readonly poses: readonly Pose[];
}

/** The ways that pieces came: the player's own in this turn, and the enemy's in its latest. */
export function trailsOf({ pieces, seat, turn }: View, log: readonly LogEntry[]): Trail[] {
  const recent = log.filter((entry) => entry.turn >= turn - 1);
  const enemies = new Set(pieces.filter((piece) => piece.side !== seat).map((piece) => piece.id));
  const enemyMoved = recent.findLast((entry) => entry.moves.some((move) => enemies.has(move.piece)))?.turn;
  return pieces.flatMap((piece) => {
    const moves = recent
      .filter((entry) => entry.turn === (enemies.has(piece.id) ? enemyMoved : turn))
      .flatMap((entry) => entry.moves.filter((move) => move.piece === piece.id));
    const [first] = moves;
    if (!first || distance(first.from, piece) < piece.depth / 2) return [];
    return [{ piece, poses: [first.from, ...moves.map((move) => move.to)] }];
  });
}
