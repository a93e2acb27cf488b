import { useLayoutEffect, useRef } from "preact/hooks";
import type { Game } from "../game/game";
import { mean } from "../geometry";
import type { Forecast, Outcome } from "../wire";
import { percent } from "./percent";
import { withSubject } from "./subject";
import { Tally } from "./Tally";

function shade({ favour }: Outcome): string {
  if (Math.abs(favour) < 0.05) return "even";
  return `${favour > 0 ? "good" : "bad"}${Math.abs(favour) > 0.5 ? " very" : ""}`;
}

/** More outcomes than this are summed up, and listed only when asked for. */
const FEW = 6;
const VERDICTS = [
  ["good", "for you"],
  ["even", "even"],
  ["bad", "against you"],
] as const;

interface Props {
  forecast: Forecast;
  /** For the part that gives the chances. */
  id?: string;
  brief?: boolean;
  onRule?: (path: string) => void;
}

/** The outcomes from best to worst: as shares of one bar, then each with a bar of its own. */
export function Chart({ forecast: { title, exact, outcomes, lines }, id, brief = false, onRule }: Props) {
  const ranked = outcomes.filter((outcome) => outcome.p > 0).toSorted((a, b) => b.favour - a.favour);
  const share = (kind: string) =>
    ranked.reduce((sum, outcome) => sum + (shade(outcome).startsWith(kind) ? outcome.p : 0), 0);
  const list = (
    <ul id={brief ? undefined : id}>
      {ranked.map((outcome) => (
        <li key={outcome.id} class={shade(outcome)} style={{ "--p": outcome.p }} title={outcome.fraction ?? undefined}>
          <b>{percent(outcome.p)}</b> <span>{outcome.text}</span>
        </li>
      ))}
    </ul>
  );
  const factors = lines.length > 0 && <Tally lines={lines} onRule={onRule} />;
  return (
    <figure class="chart">
      <figcaption>
        {withSubject(title, lines)} <span class="quiet">{exact ? "exact" : "sampled"}</span>
      </figcaption>
      <div class="shares" aria-hidden="true">
        {ranked.map((outcome) => (
          <span key={outcome.id} class={shade(outcome)} style={{ flexGrow: outcome.p }} />
        ))}
      </div>
      {brief ? (
        <p class="summed" id={id}>
          {VERDICTS.filter(([kind]) => share(kind) > 0).map(([kind, words]) => (
            <span key={kind}>
              <strong>{percent(share(kind))}</strong> {words}
            </span>
          ))}
        </p>
      ) : (
        list
      )}
      {(brief || factors) && (
        <details>
          <summary>{brief ? "Outcomes and factors" : "Factors"}</summary>
          {brief && list}
          {factors}
        </details>
      )}
    </figure>
  );
}

/** The odds of the plan, on whichever side of the table hides it less, and the question whether to go on. */
export function Odds({ game: { planner, session, camera, rule } }: { game: Game }) {
  const { held = false, hinted, forecasts = [], order, text } = planner.plan.value ?? {};
  const yes = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => yes.current?.focus({ preventScroll: true }), [held]);
  if (!held && forecasts.length === 0) return null;
  const actors = session.pieces([...(order?.pieces ?? []), order?.target ?? ""]);
  const side = actors.length > 0 && !camera.isOnLeft(mean(actors)) ? "left" : "right";
  return (
    <section class={`card odds ${side} ${held ? "held" : ""}`} aria-label="Odds">
      <h2 id="plan">
        {hinted && <span class="quiet">Hint: </span>}
        {text}
      </h2>
      <div class="charts">
        {forecasts.map((forecast, i) => (
          <Chart
            key={i}
            id={`chances-${i}`}
            forecast={forecast}
            brief={forecasts.length > 3 || forecast.outcomes.length > FEW}
            onRule={(path) => {
              rule.value = path;
            }}
          />
        ))}
      </div>
      {held && (
        <div class="actions">
          {forecasts.length > 0 && <small class="quiet">Undo ends at the roll.</small>}
          <button type="button" onClick={() => planner.cancel()}>
            Cancel
          </button>
          <button
            ref={yes}
            aria-describedby="plan chances-0"
            type="button"
            class="primary"
            onClick={() => planner.confirm()}
          >
            Give the order
          </button>
        </div>
      )}
    </section>
  );
}
