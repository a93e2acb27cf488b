import { useState } from "preact/hooks";
import { useFetched } from "../ui/useFetched";
import { reopened, umpire } from "./api";
import type { Opener } from "./Play";
import { Story } from "./Story";
import type { Logged } from "./wire";

const PAGE = 40;

function Remedies({ match, open, entry }: Opener & { entry: Logged }) {
  const struck = entry.status === "struck";
  const strike = () =>
    match.change(() => umpire.strike(match.token, { number: match.view.number, entry: entry.index, out: !struck }));
  return (
    <details class="remedies">
      <summary>Correct</summary>
      <div class="chips">
        {entry.pages.map(({ id, label }) => (
          <button key={id} type="button" onClick={() => open(reopened(entry, id))}>
            {label}
          </button>
        ))}
        {entry.strikable && (
          <button type="button" onClick={strike}>
            {struck ? "Restore" : "Strike out"}
          </button>
        )}
      </div>
    </details>
  );
}

/** Everything that was done, the latest first. */
export function Logbook({ match, open }: Opener) {
  const [count, setCount] = useState(PAGE);
  const { value: log = [], problem } = useFetched(
    () => umpire.log(match.token, count),
    `${count} ${match.view.number}`,
  );
  return (
    <section class="pane logbook" aria-label="Log" aria-busy={log.length === 0 && !problem}>
      {problem && <p role="alert">{problem}</p>}
      {log.map((entry) => (
        <article key={entry.index} class={entry.status} data-entry={entry.index}>
          <h3>
            {entry.phase && entry.action === "next" ? (
              `On to ${entry.phase}`
            ) : (
              <>
                {entry.title} {entry.turn > 0 && <small class="quiet">turn {entry.turn}</small>}
              </>
            )}
          </h3>
          <Story story={entry.story} />
          {entry.notices.map((notice, i) => (
            <p key={i} class="notice">
              {notice}
            </p>
          ))}
          {match.view.seat === "umpire" && (entry.strikable || entry.pages.length > 0) && (
            <Remedies match={match} open={open} entry={entry} />
          )}
        </article>
      ))}
      {(log.at(-1)?.index ?? 0) > 0 && (
        <button type="button" onClick={() => setCount(count + 5 * PAGE)}>
          Earlier
        </button>
      )}
    </section>
  );
}
