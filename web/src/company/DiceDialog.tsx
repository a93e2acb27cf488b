import type { Game } from "../game/game";
import { Dialog } from "../ui/Dialog";
import type { View } from "../wire";
import { digest, firstPledge } from "./pledge";

function Check({ view, secret }: { view: View; secret: string }) {
  const first = firstPledge(view);
  if (digest(secret) !== (first ?? view.seating.pledge.hash)) {
    return <p role="alert">The seed does not match the commitment. These dice cannot be trusted.</p>;
  }
  return (
    <p class="checked">
      <b>The seed matches the commitment{first && " that this browser saw before the end"}.</b> To check every roll
      against it, export the game and run <code>acies replay FILE --audit</code>.
    </p>
  );
}

/** Where the dice come from: the seed and its commitment, or the players' hands. */
export function DiceDialog({ game: { session, planner, open } }: { game: Game }) {
  const view = session.view.value;
  const { pledge, typing, chief, remote } = view.seating;
  const typed = typing.includes(view.seat);
  const ask = () => {
    open(null)();
    void planner.act(() => session.move(typed ? "seeded-dice" : "real-dice"));
  };
  return (
    <Dialog title="The dice" kind="wide" onClose={open(null)}>
      <p>
        Every die comes from one seed, fixed before the battle and revealed at its end. This is the commitment to it:
        the SHA-256 of the seed and a salt.
      </p>
      <code class="digest">{firstPledge(view) ?? pledge.hash}</code>
      {pledge.known && <p>The host chose this seed, or has had the means to read it, and so could foresee the dice.</p>}
      {pledge.secret && (
        <>
          <p>The seed and the salt:</p>
          <code class="digest">{pledge.secret}</code>
          <Check view={view} secret={pledge.secret} />
        </>
      )}
      <h3>Real dice</h3>
      <p>
        {typing.length > 0
          ? `Rolled by hand and typed in: ${typing.map((side) => session.side(side)?.name).join(" and ")}.`
          : "A side may roll its own dice and type them in, if both sides agree."}
      </p>
      {chief && !view.verdict && (
        <div class="actions">
          <button type="button" onClick={ask}>
            {typed ? "Go back to the seed's dice" : remote ? "Ask to roll my own dice" : "Roll my own dice"}
          </button>
        </div>
      )}
    </Dialog>
  );
}
