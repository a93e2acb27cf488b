import { useMemo } from "preact/hooks";
import type { Piece } from "../wire";
import { figureOf } from "./figures";
import { box, Copies, line, oval, type Shape } from "./paint";
import { basesOf, spotsOf } from "./ranks";

function plinth(piece: Piece): Shape[] {
  const [rx, ry] = [piece.width / piece.files / 2, piece.depth / piece.ranks / 2];
  if (piece.round) return [oval("shadow", 1.5, 2, rx), oval("bronze", 0, 0, rx), oval("plinth", 0, 0, rx * 0.84)];
  return [
    box("shadow", 1.5, 2.2, rx + 0.4, ry + 0.4),
    box("plinth", 0, 0, rx - 0.7, ry - 0.7),
    line("front", 0.4 - rx, 0.8 - ry, rx - 0.4, 0.8 - ry),
  ];
}

/** A piece's bases and figures, about its own centre and facing up. */
export function Stand({ piece }: { piece: Piece }) {
  const { side, figure, width, depth, files, ranks, bases, loose, round } = piece;
  return useMemo(
    () => (
      <g class={`side-${side}`}>
        <Copies of={plinth(piece)} at={basesOf(piece).map((base) => ({ ...base, scale: 1 }))} />
        <Copies of={figureOf(figure).shapes} at={spotsOf(piece, figureOf(figure))} />
      </g>
    ),
    [side, figure, width, depth, files, ranks, bases, loose, round],
  );
}
