import { useComputed } from "@preact/signals";
import type { Game } from "../game/game";
import { trailsOf } from "../game/trails";
import { cornersOf, footprint, pathOf, placed } from "../geometry";

/** Where each piece stood before it moved, and the way it went. */
export function Trails({ game: { session } }: { game: Game }) {
  const playing = useComputed(() => session.playback.frame.value !== null).value;
  if (playing) return null;
  return (
    <g>
      {trailsOf(session.view.value, session.log.value).map(({ piece, poses }) => (
        <g key={piece.id} class={`trail side-${piece.side}`}>
          <rect {...footprint(piece, -1)} rx={piece.round ? piece.width : 2} transform={placed(poses[0] ?? piece)} />
          <polyline points={poses.map(({ x, y }) => `${x},${y}`).join(" ")} />
        </g>
      ))}
    </g>
  );
}

/** The ground that pieces may be placed on, and the selection's reach, arcs, ranges, command and dead ground. */
export function Overlays({ game: { session, selection, showsSight } }: { game: Game }) {
  const { prompt, table } = session.view.value;
  const zone = prompt?.zone;
  const whole = pathOf(cornersOf({ x: 0, y: 0, width: table.width, height: table.depth }));
  return (
    <svg width={table.width} height={table.depth} aria-hidden="true">
      {zone && <path class="overlay zone" d={pathOf(zone)} />}
      {selection.survey.value?.overlays.map(({ kind, outline }, i) =>
        kind === "sight" ? (
          showsSight.value && <path key={i} class="dead-ground" d={whole + pathOf(outline)} />
        ) : (
          <path key={i} class={`overlay ${kind}`} d={pathOf(outline)} />
        ),
      )}
    </svg>
  );
}
