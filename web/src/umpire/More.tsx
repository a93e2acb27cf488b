import { useState } from "preact/hooks";
import { usualPaper } from "../print/api";
import { ShareLink } from "../ui/ShareLink";
import { ThemeButton } from "../ui/theme";
import { fresh, LOBBY, seatLink, umpire } from "./api";
import { MeasureField } from "./MeasureField";
import type { Match } from "./match";
import type { Opener } from "./Play";

function Units({ match }: { match: Match }) {
  const [measure, setMeasure] = useState(match.view.measure);
  const { size, unit } = match.view.measure;
  return (
    <>
      <MeasureField unit={match.view.unit} measure={measure} onChange={setMeasure} />
      {(measure.size !== size || measure.unit !== unit) && (
        <button
          type="button"
          disabled={!(measure.size > 0)}
          onClick={() => match.change(() => umpire.measure(match.token, measure))}
        >
          Use from now on
        </button>
      )}
    </>
  );
}

/** The links to the game's seats, one at a time, so that a camera finds the right one. */
function Seats({
  match: {
    view: { seats },
  },
}: {
  match: Match;
}) {
  const [token, setToken] = useState("");
  const seat = seats.find(({ id }) => id === token);
  return (
    <>
      <h2>Join from a phone</h2>
      <p class="quiet">
        A player's seat can resolve anything and bid for its own side. The umpire's can also overrule and correct.
      </p>
      <div class="chips">
        {seats.map(({ id, label }) => (
          <button key={id} type="button" aria-pressed={id === token} onClick={() => setToken(id)}>
            {label}
          </button>
        ))}
      </div>
      {seat && <ShareLink key={token} hash={seatLink(token)} label={`${seat.label}: link to the seat`} />}
    </>
  );
}

export function More({ match, open }: Opener) {
  const { seat, others, armies, phase, verdict } = match.view;
  const [side, setSide] = useState(phase?.side ?? "a");
  return (
    <section class="pane" aria-label="More">
      {seat === "umpire" && <Seats match={match} />}
      {!verdict && (
        <>
          <h2>Settle it</h2>
          <div class="dues">
            <button type="button" onClick={() => open(fresh("dispute", "a"))}>
              Roll off a dispute (the 50% rule)
            </button>
            {seat === "umpire" && (
              <button type="button" onClick={() => open(fresh("finish", "a"))}>
                End the battle
              </button>
            )}
          </div>
          <h2>Out of its phase</h2>
          <div class="chips sides">
            {armies.map((army) => (
              <button
                key={army.side}
                type="button"
                class={`side-${army.side}`}
                aria-pressed={army.side === side}
                onClick={() => setSide(army.side)}
              >
                {army.name}
              </button>
            ))}
          </div>
          <div class="chips">
            {others.map(({ id, label }) => (
              <button key={id} type="button" onClick={() => open(fresh(id, side))}>
                {label}
              </button>
            ))}
          </div>
        </>
      )}
      {seat === "umpire" && (
        <>
          <h2>Your table</h2>
          <Units match={match} />
          <a class="button" href={umpire.sheets(match.token, usualPaper())} download>
            Rosters, labels and quick reference (PDF)
          </a>
        </>
      )}
      <p class="gauge-line">
        <small class="quiet">
          Every tap is saved. This page's address brings you back to your seat.{" "}
          {seat === "umpire" && <a href={LOBBY}>All umpired games</a>}
        </small>
        <ThemeButton />
      </p>
    </section>
  );
}
