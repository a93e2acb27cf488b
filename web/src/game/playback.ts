import { signal } from "@preact/signals";
import type { LogEntry, Piece } from "../wire";

/** The table just after one entry of the log. */
export interface Frame {
  readonly pieces: readonly Piece[];
  readonly entry: LogEntry;
}

const MOVE_MS = 260;
const NEWS_MS = 600;
const ROLL_MS = 1100;
const LONGEST_MS = 14_000;

export function framesOf(before: readonly Piece[], entries: readonly LogEntry[]): Frame[] {
  let pieces = before;
  return entries
    .filter((entry) => entry.roll || entry.pieces.length > 0)
    .map((entry) => {
      pieces = pieces.map((piece) => ({ ...piece, ...entry.moves.findLast((move) => move.piece === piece.id)?.to }));
      return { pieces, entry };
    });
}

/** Shows what happened since the last view one step at a time, so that the enemy's turn can be followed. */
export class Playback {
  readonly frame = signal<Frame | null>(null);
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** The player's own orders need no showing, unless they lead to a roll or the enemy has answered. */
  play(before: readonly Piece[], entries: readonly LogEntry[], seat: string): void {
    this.skip();
    const frames = framesOf(before, entries);
    const ownMove = frames.every(({ entry }) => !entry.roll && entry.side === seat);
    if (ownMove || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const length = ({ entry }: Frame) => (entry.roll ? ROLL_MS : entry.moves.length > 0 ? MOVE_MS : NEWS_MS);
    const pace = Math.min(1, LONGEST_MS / frames.reduce((sum, frame) => sum + length(frame), 0));
    const next = () => {
      const frame = frames.shift();
      this.frame.value = frame ?? null;
      if (frame) this.timer = setTimeout(next, length(frame) * pace);
    };
    next();
  }

  skip(): void {
    clearTimeout(this.timer);
    this.frame.value = null;
  }
}
