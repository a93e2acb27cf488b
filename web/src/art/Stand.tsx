import { useMemo } from "preact/hooks";
import type { Piece } from "../wire";
import { figureOf } from "./figures";
import { box, Copies, line, oval, polygon } from "./paint";
import { basesOf, spotsOf } from "./ranks";

/** The bases, within one rim of the side's colour that is heavier along the front. */
function Tray({ piece }: { piece: Piece }) {
  const [rx, ry] = [piece.width / piece.files / 2, piece.depth / piece.ranks / 2];
  const at = basesOf(piece).map((base) => ({ ...base, scale: 1 }));
  if (piece.round) {
    const rings = [oval("shadow", 1.5, 2, rx), oval("bronze", 0, 0, rx), oval("team", 0, 0, rx * 0.84)];
    return <Copies of={rings} at={at} />;
  }
  const [x, y] = [piece.width / 2 - 1, piece.depth / 2 - 1];
  const rear = (at.at(-1)?.x ?? 0) + rx - 1;
  const step = rear < x - 1 ? y - 2 * ry : y;
  const rim = polygon("rim", -x, -y, x, -y, x, step, rear, step, rear, y, -rear, y, -rear, step, -x, step);
  return (
    <>
      <Copies of={[box("shadow", 1.5, 2.2, rx + 0.4, ry + 0.4), box("plinth", 0, 0, rx, ry)]} at={at} />
      <Copies of={[rim, line("front", -x - 1, 0.6 - y, x + 1, 0.6 - y)]} at={[{ x: 0, y: 0, scale: 1 }]} />
    </>
  );
}

/** A piece's bases and figures, about its own centre and facing up. */
export function Stand({ piece }: { piece: Piece }) {
  const { side, figure, width, depth, files, ranks, bases, loose, round } = piece;
  return useMemo(
    () => (
      <g class={`side-${side}`}>
        {!figureOf(figure).bare && <Tray piece={piece} />}
        <Copies of={figureOf(figure).shapes} at={spotsOf(piece, figureOf(figure))} />
      </g>
    ),
    [side, figure, width, depth, files, ranks, bases, loose, round],
  );
}
