import { useComputed } from "@preact/signals";
import { Badge, badgeWidth } from "../art/Badge";
import { Stand } from "../art/Stand";
import type { Game } from "../game/game";
import { pieceUnder } from "../game/pointer";
import { corners, inside } from "../geometry";
import type { Marker, Piece, Sheet } from "../wire";

export function Portrait({ piece }: { piece: Piece }) {
  const [width, depth] = [piece.width / piece.files, piece.depth / piece.ranks];
  const size = Math.max(width, depth) * 1.25;
  return (
    <svg class="portrait" viewBox={`${-size / 2} ${-size / 2} ${size} ${size}`} aria-hidden="true">
      <Stand piece={{ ...piece, width, depth, files: 1, ranks: 1, bases: 1 }} />
    </svg>
  );
}

export function SheetBoxes({ sheet: { label, boxes, crossed } }: { sheet: Sheet }) {
  return (
    <span class="sheet" role="img" aria-label={`${label}: ${crossed} of ${boxes.length} boxes crossed off`}>
      <span class="quiet">{label}</span>
      {boxes.map((box, i) => (i < crossed ? <s key={i}>{box}</s> : <b key={i}>{box}</b>))}
    </span>
  );
}

export function MarkerIcon({ marker }: { marker: Marker }) {
  return (
    <svg viewBox={`-1 -10 ${badgeWidth(marker) + 2} 20`} height="18" aria-hidden="true">
      <Badge marker={marker} />
    </svg>
  );
}

function PieceCard({ piece }: { piece: Piece }) {
  const { name, details, markers, sheet } = piece;
  return (
    <>
      <Portrait piece={piece} />
      <h2>{name}</h2>
      <dl>
        {details.map(({ label, value }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <ul class="markers">
        {markers.map((marker, i) => (
          <li key={i}>
            <MarkerIcon marker={marker} />
            {marker.text}
          </li>
        ))}
      </ul>
      {sheet && <SheetBoxes sheet={sheet} />}
    </>
  );
}

/** The card of the piece or the ground under the pointer, or else of the selection. */
export function Inspector({ game }: { game: Game }) {
  const { pointer, selection, session, camera, planner } = game;
  const subject = useComputed(() => {
    const at = pointer.value;
    if (planner.plan.value || game.stroke.value || session.playback.frame.value) return undefined;
    const [first, ...others] = selection.pieces.value;
    const alike = others.every(({ name }) => name === first?.name);
    const ground = at && session.view.value.table.features.findLast((feature) => inside(feature.outline, at));
    return (at && pieceUnder(game, at)) ?? ground ?? (alike ? first : undefined);
  }).value;
  if (!subject) return null;
  const near = "look" in subject ? subject.outline : corners(subject);
  // What the card is about counts many times over, so that it is the last thing to be hidden.
  const place = camera.clearestPlace([...session.view.value.pieces.flatMap(corners), ...Array(50).fill(near).flat()]);
  return (
    <section class={`card inspector ${place}`} aria-label="Details">
      {"look" in subject ? (
        <>
          <h2>{subject.name}</h2>
          <p>{subject.text}</p>
        </>
      ) : (
        <PieceCard piece={subject} />
      )}
    </section>
  );
}
