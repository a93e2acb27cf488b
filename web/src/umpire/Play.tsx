import { useFetched } from "../ui/useFetched";
import { filled, fresh, reopened, umpire } from "./api";
import { Fields } from "./Fields";
import type { Match } from "./match";
import { Story } from "./Story";
import { SurvivorsOf } from "./Survivors";
import type { Draft } from "./wire";

export interface Opener {
  match: Match;
  open: (draft: Draft) => void;
}

/** What has just happened, with what may follow from it. */
function Latest({ match }: { match: Match }) {
  const { latest, sequel } = match.view;
  if (latest.story.length === 0 && sequel.length === 0) return null;
  const add = (key: string, value: string) =>
    match.change(() => match.tap({ ...reopened(latest, ""), values: filled({ [key]: value }) }));
  return (
    <section class="latest" aria-label="Result" aria-live="polite">
      <Story story={latest.story} />
      <Fields fields={sequel} typed={{}} onChange={add} />
    </section>
  );
}

/** What an earlier entry has come to now, since figures may have to be moved back. */
export function Corrected({ match, index }: { match: Match; index: number }) {
  const entry = useFetched(() => umpire.entry(match.token, index), `${index} ${match.view.number}`).value?.[0];
  if (!entry) return null;
  return (
    <section class="latest" aria-label="Correction">
      <strong>{entry.notices.at(-1)}</strong>
      <Story story={entry.story} />
    </section>
  );
}

export function Play({ match, open }: Opener) {
  const { phase, verdict, armies, moot, latest } = match.view;
  const isDue = ({ action, values }: Draft) => values.length > 0 || (action === "orders" && phase?.orders.length === 0);
  const undone = phase?.actions.filter(({ draft }) => isDue(draft)).length ?? 0;
  return (
    <>
      {verdict && <h2 class="outcome">{verdict}</h2>}
      <Latest match={match} />
      {moot > 0 && (
        <p class="quiet">
          A correction has set {moot === 1 ? "a later entry" : `${moot} later entries`} aside. See the log.
        </p>
      )}
      {verdict && armies.map((army) => <SurvivorsOf key={army.side} token={match.token} army={army} />)}
      {phase && (
        <>
          <p class="quiet">{phase.text}</p>
          <div class="dues">
            {phase.actions.map(({ label, draft }) => (
              <button
                key={`${draft.side} ${label}`}
                type="button"
                class={`side-${draft.side} ${isDue(draft) ? "due" : ""}`}
                data-action={draft.action}
                onClick={() => open(draft)}
              >
                {label}
              </button>
            ))}
          </div>
          {phase.orders.length > 0 && latest.action !== "orders" && (
            <details class="aside" open>
              <summary>Orders this turn</summary>
              <Story story={phase.orders} />
            </details>
          )}
          {phase.ends && (
            <footer>
              {undone > 0 && (
                <small class="quiet">
                  {undone} marked above {undone === 1 ? "is" : "are"} not yet done.
                </small>
              )}{" "}
              <button
                type="button"
                class={undone > 0 ? "" : "primary"}
                onClick={() => match.change(() => match.tap(fresh("next", phase.side ?? "a")))}
              >
                Next phase
              </button>
            </footer>
          )}
          {!phase.ends && phase.actions.length === 0 && <p role="status">Waiting for the other side.</p>}
        </>
      )}
    </>
  );
}
