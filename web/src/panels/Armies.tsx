import type { Game } from "../game/game";
import type { Piece } from "../wire";
import { MarkerIcon, Portrait, SheetBoxes } from "./Inspector";
import { whereabouts } from "./whereabouts";

function Row({ game, pieces }: { game: Game; pieces: readonly Piece[] }) {
  const { selection, camera, mentioned, session } = game;
  const [piece] = pieces;
  if (!piece) return null;
  const ids = pieces.map(({ id }) => id);
  const mention = (some: readonly string[]) => () => {
    mentioned.value = some;
  };
  const pick = (event: MouseEvent) => {
    selection.set(event.shiftKey ? [...selection.ids.value, ...ids] : ids);
    camera.reveal(piece);
  };
  return (
    <li>
      <button
        type="button"
        aria-pressed={selection.ids.value.includes(piece.id)}
        onClick={pick}
        onPointerEnter={mention(ids)}
        onPointerLeave={mention([])}
        onFocus={mention(ids)}
        onBlur={mention([])}
      >
        <Portrait piece={piece} />
        <span class="who">
          {piece.name} {pieces.length > 1 && <span class="quiet">× {pieces.length}</span>}
          {piece.bases > 1 && <span class="quiet">{piece.bases} bases</span>}
          <span class="unseen">{whereabouts(piece, session.view.value).slice(piece.name.length)}</span>
        </span>
        {piece.markers.map((marker, i) => (
          <span key={i} title={marker.text}>
            <MarkerIcon marker={marker} />
          </span>
        ))}
        {piece.sheet && <SheetBoxes sheet={piece.sheet} />}
      </button>
    </li>
  );
}

/** Both armies as they now stand. Single bases that are alike, or that share a sheet, share a line. */
export function Armies({ game }: { game: Game }) {
  const { sides, pieces, seat } = game.session.view.value;
  const likeness = ({ id, name, bases, sheet, markers }: Piece) =>
    bases > 1 ? id : JSON.stringify([name, sheet ?? markers]);
  return (
    <div class="armies">
      {sides
        .toSorted((a, b) => Number(b.id === seat) - Number(a.id === seat))
        .map((side) => (
          <div key={side.id} class={`side-${side.id}`}>
            <h3>{side.name}</h3>
            <ul>
              {[
                ...Map.groupBy(
                  pieces.filter((piece) => piece.side === side.id),
                  likeness,
                ),
              ].map(([key, alike]) => (
                <Row key={key} game={game} pieces={alike} />
              ))}
            </ul>
          </div>
        ))}
    </div>
  );
}
