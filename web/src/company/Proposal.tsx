import type { Game } from "../game/game";

/** What one side has asked of the other, with the buttons that answer it. */
export function Proposal({ game: { session, planner } }: { game: Game }) {
  const {
    seat,
    seating: { proposal, chief },
  } = session.view.value;
  if (!proposal || (proposal.declined && proposal.side !== seat)) return null;
  const what = proposal.kind === "draw" ? "a draw" : "to roll real dice and type them in";
  const own = proposal.declined ? `Your proposal (${what}) was declined.` : `You have proposed ${what}.`;
  return (
    <div class="proposal" role="status">
      <p>{proposal.side === seat ? own : `A proposal from ${session.side(proposal.side)?.name}: ${what}.`}</p>
      {chief && proposal.side !== seat && (
        <>
          <button type="button" onClick={() => planner.act(() => session.move("decline"))}>
            Decline
          </button>
          <button type="button" onClick={() => planner.act(() => session.move("accept"))}>
            Agree
          </button>
        </>
      )}
    </div>
  );
}

/** What is worth doing while another player has the move. */
export function WhileWaiting({ game: { session, open } }: { game: Game }) {
  const { seat, seating } = session.view.value;
  return (
    <div class="actions afterwards">
      {seat && (
        <button type="button" onClick={open("standing")}>
          Standing answers
        </button>
      )}
      {seating.host && (
        <button type="button" onClick={open("links")}>
          Their link
        </button>
      )}
    </div>
  );
}
