import { signal } from "@preact/signals";
import type { LogEntry, Piece } from "../wire";

/** The table just after one entry of the log. */
export interface Frame {
  readonly pieces: readonly Piece[];
  readonly entry: LogEntry;
}

const MOVE_MS = 260;
const ROLL_MS = 900;
const LONGEST_MS = 6000;

export function framesOf(before: readonly Piece[], entries: readonly LogEntry[]): Frame[] {
  let pieces = before;
  return entries
    .filter((entry) => entry.roll || entry.moves.length > 0)
    .map((entry) => {
      pieces = pieces.map((piece) => ({ ...piece, ...entry.moves.findLast((move) => move.piece === piece.id)?.to }));
      return { pieces, entry };
    });
}

/** Shows what happened since the last view one step at a time, so that the enemy's turn can be followed. */
export class Playback {
  readonly frame = signal<Frame | null>(null);
  private timer: ReturnType<typeof setTimeout> | undefined;

  play(before: readonly Piece[], entries: readonly LogEntry[]): void {
    this.skip();
    const frames = framesOf(before, entries);
    const ownMove = frames.length === 1 && !frames[0]?.entry.roll;
    if (ownMove || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const length = (frame: Frame) => (frame.entry.roll ? ROLL_MS : MOVE_MS);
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
