import type { Piece, Point } from "../wire";
import type { Figure } from "./figures";
import { noise, type Spot } from "./paint";

/** The centres of a piece's bases. A short rear rank closes up on the middle. */
export function basesOf({ width, depth, files, ranks, bases }: Piece): Point[] {
  return Array.from({ length: bases }, (_, i) => {
    const rank = Math.floor(i / files);
    const abreast = Math.min(files, bases - rank * files);
    return { x: ((i % files) - (abreast - 1) / 2) * (width / files), y: (rank - (ranks - 1) / 2) * (depth / ranks) };
  });
}

/** Where each figure stands on a piece. Open order is drawn thinner and staggered. */
export function spotsOf(piece: Piece, figure: Figure): Spot[] {
  const [width, depth] = [piece.width / piece.files, piece.depth / piece.ranks];
  const [across, deep] = figure.room;
  const largest = Math.min(width / across, depth / deep);
  const scale = figure.alone ? largest : Math.min(largest, Math.sqrt(width * depth) / 32);
  const fit = (length: number, room: number) =>
    figure.alone ? 1 : Math.max(1, Math.floor(0.15 + length / scale / (piece.loose ? Math.max(room, 15) : room)));
  const [files, ranks] = [fit(width, across), fit(depth, deep)];
  const stray = 2 * scale * (piece.loose && !figure.alone ? Math.max(figure.stray, 1.8) : figure.stray);
  return basesOf(piece).flatMap((base, b) =>
    Array.from({ length: files * ranks }, (_, i) => ({
      x: base.x + (((i % files) + 0.5) / files - 0.5) * width + (noise(b, i, 1) - 0.5) * stray,
      y: base.y + ((Math.floor(i / files) + 0.5) / ranks - 0.5) * depth + (noise(b, i, 2) - 0.5) * stray,
      scale,
    })),
  );
}
