import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Badge, badgeWidth } from "../art/Badge";
import { Stand } from "../art/Stand";
import type { Game } from "../game/game";
import { footprint, turnBetween } from "../geometry";
import type { Piece, Pose } from "../wire";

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
  const { seat, prompt } = session.view.value;
  const about = frame?.entry.pieces ?? prompt?.about ?? [];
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

const LETTER_PIXELS = 5.6;

/** As much of a name as fits, if that is worth reading. */
function fitted(name: string, pixels: number): string {
  const room = Math.floor(pixels / LETTER_PIXELS);
  if (name.length <= room) return name;
  return room < 10 ? "" : `${name.slice(0, room - 1).trimEnd()}…`;
}

/** A piece's markers and name, along its rear edge and the right way up for the player. */
function Token({ piece, pixel, spin }: { piece: Piece; pixel: number; spin: number }) {
  const inverted = Math.abs(turnBetween(0, piece.facing + spin)) > 90;
  const length = piece.markers.reduce((sum, marker) => sum + badgeWidth(marker) + 1, 0);
  const scale = Math.min(0.95 * pixel, Math.max(piece.width, 36) / length, Math.max(piece.depth, 30) / 32);
  const name = piece.bases > 1 ? fitted(piece.name, piece.width / pixel + 22) : "";
  // They keep to one end, clear of a leader behind its middle.
  let x = Math.min(-length / 2, piece.round ? 0 : 1 - piece.width / 2 / scale);
  const badges = piece.markers.map((marker, i) => {
    const left = x;
    x += badgeWidth(marker) + 1;
    return (
      <g key={i} transform={`translate(${left})`}>
        <Badge marker={marker} />
      </g>
    );
  });
  const turned = `rotate(${inverted ? 180 : 0})`;
  return (
    <>
      {name && (
        <text class="name" transform={`translate(0 ${piece.depth / 2 + 11 * pixel}) ${turned} scale(${pixel})`}>
          {name}
        </text>
      )}
      <g transform={`translate(0 ${piece.depth / 2 - 4 * scale}) ${turned} scale(${scale})`}>{badges}</g>
    </>
  );
}

export function Tokens({ game }: { game: Game }) {
  const { pixel, spin } = game.camera;
  return (
    <g>
      {shownPieces(game).map((piece) => (
        <Gliding key={piece.id} pose={piece}>
          <Token piece={piece} pixel={pixel.value} spin={spin.value} />
        </Gliding>
      ))}
    </g>
  );
}
