import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Badge, badgeWidth } from "../art/Badge";
import { Stand } from "../art/Stand";
import type { Game } from "../game/game";
import { footprint, turnBetween } from "../geometry";
import type { Marker, Piece, Pose } from "../wire";
import { labelsOf } from "./labels";

const shownPieces = ({ session }: Game) => session.playback.frame.value?.pieces ?? session.view.value.pieces;

/** Glides to a pose, turning the short way round. */
function Gliding({ pose, children }: { pose: Pose; children: ComponentChildren }) {
  const angle = useRef(pose.facing);
  angle.current += turnBetween(angle.current, pose.facing);
  return (
    <g class="gliding" style={{ transform: `translate(${pose.x}px, ${pose.y}px) rotate(${angle.current}deg)` }}>
      {children}
    </g>
  );
}

export function Outline({ piece, margin, kind }: { piece: Piece; margin: number; kind: string }) {
  return <rect class={kind} {...footprint(piece, margin)} rx={piece.round ? piece.width : margin} />;
}

export function Pieces({ game }: { game: Game }) {
  const { session, selection } = game;
  const frame = session.playback.frame.value;
  const { seat, prompt, seating } = session.view.value;
  const about = frame?.entry.pieces ?? seating.dice?.pieces ?? prompt?.about ?? [];
  const stateOf = ({ id }: Piece) => {
    if (!frame && selection.ids.value.includes(id)) return "selected";
    if (about.includes(id)) return "concerned";
    return !frame && selection.ready.value.has(id) ? "ready" : "idle";
  };
  // Leaders go last, to stand on top of the troops that they have joined.
  const pieces = shownPieces(game).toSorted((a, b) => Number(a.round) - Number(b.round));
  return (
    <>
      <g>
        {pieces.map((piece) => (
          <Gliding key={piece.id} pose={piece}>
            <Outline piece={piece} margin={1.5} kind={`halo ${stateOf(piece)}`} />
          </Gliding>
        ))}
      </g>
      <g>
        {pieces.map((piece) => (
          <Gliding key={piece.id} pose={piece}>
            <Stand piece={piece} />
            <rect
              class={`piece ${piece.side === seat ? "own" : "enemy"} ${stateOf(piece)}`}
              data-piece={piece.id}
              data-ready={selection.ready.value.has(piece.id)}
              {...footprint(piece)}
              rx={piece.round ? piece.width : 0}
            />
          </Gliding>
        ))}
      </g>
    </>
  );
}

/** The half turn that keeps writing on a piece the right way up for the player. */
const upright = (pose: Pose, spin: number) => `rotate(${Math.abs(turnBetween(0, pose.facing + spin)) > 90 ? 180 : 0})`;

/** A piece's markers, along its rear edge. They keep to one end, clear of a leader behind its middle. */
function Markers({ piece, pixel, spin }: { piece: Piece; pixel: number; spin: number }) {
  const { markers, width, depth, round } = piece;
  const lengthOf = (some: readonly Marker[]) => some.reduce((sum, marker) => sum + badgeWidth(marker) + 1, 0);
  const size = markers.every(({ tone }) => tone === "plain") ? 0.75 : 0.95;
  const scale = Math.min(size * pixel, Math.max(width, 36) / lengthOf(markers), Math.max(depth, 30) / 32);
  const start = Math.min(-lengthOf(markers) / 2, round ? 0 : 1 - width / 2 / scale);
  return (
    <g transform={`translate(0 ${depth / 2 - 4 * scale}) ${upright(piece, spin)} scale(${scale})`}>
      {markers.map((marker, i) => (
        <g key={i} transform={`translate(${start + lengthOf(markers.slice(0, i))})`}>
          <Badge marker={marker} />
        </g>
      ))}
    </g>
  );
}

/** Names and markers, above all the troops. */
export function Tokens({ game }: { game: Game }) {
  const [pieces, pixel, spin] = [shownPieces(game), game.camera.pixel.value, game.camera.spin.value];
  return (
    <g>
      {labelsOf(pieces, pixel).map((label) => (
        <Gliding key={`name ${label.key}`} pose={label}>
          <text class="name" transform={`${upright(label, spin)} scale(${pixel})`}>
            {label.text}
          </text>
        </Gliding>
      ))}
      {pieces
        .filter((piece) => piece.markers.length > 0)
        .map((piece) => (
          <Gliding key={piece.id} pose={piece}>
            <Markers piece={piece} pixel={pixel} spin={spin} />
          </Gliding>
        ))}
    </g>
  );
}
