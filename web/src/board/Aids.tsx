import { Stand } from "../art/Stand";
import type { Game } from "../game/game";
import { knobsOf } from "../game/pointer";
import { bearing, bounds, distance, mean, pathOf, placed, rotate } from "../geometry";
import type { Point } from "../wire";
import { Outline } from "./Pieces";

const BURST = pathOf(Array.from({ length: 16 }, (_, i) => rotate({ x: 0, y: i % 2 ? 7 : 16 }, i * 22.5)));

function Arrow({ from, to, pixel }: { from: Point; to: Point; pixel: number }) {
  const length = distance(from, to) / pixel;
  if (length < 16) return null;
  return (
    <path
      class="arrow"
      transform={`${placed({ ...to, facing: bearing(from, to) })} scale(${pixel})`}
      d={`M0 0l8 14-5.5-2L1 ${length}h-2L-2.5 12-8 14z`}
    />
  );
}

/** Sights on whatever the selection can act against, and a ring round what the player is reading about. */
export function Targets({ game: { session, selection, camera, mentioned } }: { game: Game }) {
  const targets = new Set(selection.offers.value.flatMap((offer) => offer.target ?? []));
  return (
    <g>
      {session.pieces([...targets]).map((piece) => (
        <g
          key={piece.id}
          class="sight"
          data-target={piece.id}
          transform={`${placed(piece)} scale(${camera.pixel.value})`}
        >
          <circle r="9" />
          <path d="M0-13v8M0 13v-8M-13 0h8M13 0h-8" />
        </g>
      ))}
      {session.pieces([...new Set(mentioned.value)]).map((piece) => (
        <g key={piece.id} transform={placed(piece)}>
          <Outline piece={piece} margin={5} kind="mentioned" />
        </g>
      ))}
    </g>
  );
}

/** Who strikes whom in the roll that is being played back. */
export function Blow({ game: { session, camera } }: { game: Game }) {
  const { entry, pieces = [] } = session.playback.frame.value ?? {};
  const involved = entry?.roll ? entry.pieces.flatMap((id) => pieces.find((piece) => piece.id === id) ?? []) : [];
  const struck = involved.find((piece) => piece.side !== involved[0]?.side);
  if (!involved[0] || !struck) return null;
  return (
    <g>
      <path class="burst" transform={`${placed(struck)} scale(${camera.pixel.value})`} d={BURST} />
      <Arrow from={involved[0]} to={struck} pixel={camera.pixel.value} />
    </g>
  );
}

export function Knobs({ game }: { game: Game }) {
  if (game.session.playback.frame.value) return null;
  const pixel = game.camera.pixel.value;
  return (
    <g>
      {knobsOf(game).map(({ at, facing }, i) => (
        <g key={i} class="knob" transform={`${placed({ ...at, facing })} scale(${i ? -pixel : pixel} ${pixel})`}>
          <circle r="9" />
          <path d="M-3.5 5Q-4-2 3.5-3M.5-5.7 4-3 1.2.4" />
        </g>
      ))}
    </g>
  );
}

/** The pieces as they would stand, with an arrow to each new place or to the target. */
export function Ghosts({ game: { session, planner, camera } }: { game: Game }) {
  if (!planner.plan.value) return null;
  const { ghosts, order } = planner.plan.value;
  const orders = order ? [order, ...order.then] : [];
  return (
    <g class={order ? "ghost" : "ghost refused"}>
      {ghosts.map((ghost) => (
        <g key={ghost.id} transform={placed(ghost)}>
          <g opacity="0.7">
            <Stand piece={ghost} />
          </g>
          <Outline piece={ghost} margin={1} kind="ghost-edge" />
        </g>
      ))}
      {orders.map(({ pieces, target }, i) => {
        const [actors, moved] = [session.pieces(pieces), ghosts.filter((ghost) => pieces.includes(ghost.id))];
        const aim = moved.length > 0 ? moved : session.pieces(target ? [target] : []);
        if (actors.length === 0 || aim.length === 0) return null;
        return <Arrow key={i} from={mean(actors)} to={mean(aim)} pixel={camera.pixel.value} />;
      })}
    </g>
  );
}

/** The selection box, or the tape with a mark at each unit of length. */
export function Stroke({ game: { stroke, session, camera } }: { game: Game }) {
  if (!stroke.value) return null;
  const { tool, from, to } = stroke.value;
  if (tool === "box") return <rect class="box" {...bounds([from, to])} />;
  const { mm, name } = session.view.value.table.unit;
  const ends = { x1: from.x, y1: from.y, x2: to.x, y2: to.y };
  return (
    <g class="tape">
      <line {...ends} />
      <line {...ends} class="marks" stroke-dasharray={`0 ${mm} ${mm} 0`} />
      <text
        class="name"
        y="-20"
        transform={`${placed({ ...to, facing: -camera.spin.value })} scale(${camera.pixel.value})`}
      >
        {(distance(from, to) / mm).toFixed(1)} {name}
      </text>
    </g>
  );
}
