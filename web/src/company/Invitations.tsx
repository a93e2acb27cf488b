import { useState } from "preact/hooks";
import { api, reasonOf } from "../api";
import type { Game } from "../game/game";
import { Dialog } from "../ui/Dialog";
import { gameLink } from "../ui/route";
import { ShareLink } from "../ui/ShareLink";
import { useFetched } from "../ui/useFetched";
import type { Command, Invitation, View } from "../wire";

function purpose({ sides, command, name }: Invitation, { seat }: View): string {
  if (command.length > 0) return `${name}: a command of ${command.length}`;
  if (sides.length === 0) return "Watchers";
  return sides.includes(seat) ? "Your own seat, on another screen" : `Play ${name}`;
}

interface FormProps {
  game: Game;
  taken: readonly string[];
  onGive: (command: Command) => void;
}

/** Hands some of the side's pieces to another player. It starts from the selection. */
function CommandForm({ game: { session, selection }, taken, onGive }: FormProps) {
  const { pieces, seat } = session.view.value;
  const [name, setName] = useState("");
  const [ids, setIds] = useState(selection.ids.peek().filter((id) => !taken.includes(id)));
  const free = Map.groupBy(
    pieces.filter((piece) => piece.side === seat && !taken.includes(piece.id)),
    (piece) => piece.name,
  );
  const give = (event: Event) => {
    event.preventDefault();
    onGive({ name, pieces: ids });
  };
  return (
    <form class="command" onSubmit={give}>
      <fieldset>
        <legend>Tick their troops, or select them on the table before you open this</legend>
        {[...free].map(([unit, alike]) => {
          const others = ids.filter((id) => !alike.some((piece) => piece.id === id));
          const ticked = ids.length - others.length;
          return (
            <label key={unit}>
              <input
                type="checkbox"
                checked={ticked > 0}
                onChange={() => setIds(ticked > 0 ? others : [...ids, ...alike.map((piece) => piece.id)])}
              />{" "}
              {unit}{" "}
              {alike.length > 1 && (
                <span class="quiet">{ticked > 0 ? `(${ticked} of ${alike.length})` : `× ${alike.length}`}</span>
              )}
            </label>
          );
        })}
      </fieldset>
      <label class="field">
        The player's or the command's name
        <input required maxLength={40} value={name} onInput={(event) => setName(event.currentTarget.value)} />
      </label>
      <button type="submit" class="primary" disabled={ids.length === 0}>
        Make their link
      </button>
    </form>
  );
}

/** The links that this player keeps, one open at a time. */
export function Invitations({ game }: { game: Game }) {
  const view = game.session.view.value;
  const [edition, setEdition] = useState(0);
  const [shown, setShown] = useState(0);
  const [problem, setProblem] = useState("");
  const { value: links } = useFetched(() => api.invitations(view.id), edition);
  const change = (request: Promise<unknown>) =>
    request.then(
      () => {
        setProblem("");
        setEdition(edition + 1);
      },
      (error) => setProblem(reasonOf(error)),
    );
  const link = links?.[shown];
  const sharing = view.seating.chief && !view.verdict;
  const choice = (i: number, words: string, side = "") => (
    <label key={i} class={`seat side-${side}`}>
      <input type="radio" name="link" checked={shown === i} onChange={() => setShown(i)} />
      {words}
    </label>
  );
  return (
    <Dialog title="Players and watchers" kind="wide invitations" onClose={game.open(null)}>
      <p>A link is all that anyone needs, now or days from now. It lets them do just what it says here.</p>
      <div class="links">
        <div role="radiogroup" aria-label="Links">
          {links?.map((each, i) => choice(i, purpose(each, view), each.sides[0]))}
          {links && sharing && choice(links.length, "Share your side…")}
        </div>
        {link && (
          <div>
            <ShareLink hash={gameLink(link.id)} label={purpose(link, view)} />
            <button type="button" onClick={() => change(api.revoke(view.id, link.id))}>
              {link.command.length > 0 ? "Take this command back" : "Replace this link, and shut the old one"}
            </button>
          </div>
        )}
        {links && !link && sharing && (
          <CommandForm
            game={game}
            taken={links.flatMap((each) => each.command)}
            onGive={(command) => change(api.invite(view.id, command))}
          />
        )}
      </div>
      {problem && <p role="alert">{problem}</p>}
    </Dialog>
  );
}
