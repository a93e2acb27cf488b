import { useState } from "preact/hooks";
import { api, reasonOf } from "../api";
import { DeleteButton } from "../ui/DeleteButton";
import { gameLink, replayLink } from "../ui/route";
import { useFetched } from "../ui/useFetched";
import type { Ruleset, SavedGame } from "../wire";

const FEW = 4;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function SavedGames({ rulesets }: { rulesets: readonly Ruleset[] }) {
  const [removed, setRemoved] = useState("");
  const [problem, setProblem] = useState("");
  const [all, setAll] = useState(false);
  const { value: games = [] } = useFetched(api.games, removed);
  const remove = ({ id }: SavedGame) => {
    api.remove(id).then(
      () => setRemoved(id),
      (error) => setProblem(reasonOf(error)),
    );
  };
  if (games.length === 0) return null;
  return (
    <section>
      <header class="shelf-head">
        <h2>Your games</h2>
        {games.length > FEW && !all && (
          <button type="button" onClick={() => setAll(true)}>
            Show all {games.length}
          </button>
        )}
      </header>
      {problem && <p role="alert">{problem}</p>}
      <ul class="shelf">
        {(all ? games : games.slice(0, FEW)).map((game) => (
          <li key={game.id} class="saved">
            <a href={gameLink(game.id)} title={rulesets.find((ruleset) => ruleset.id === game.ruleset)?.title}>
              <strong>{game.title}</strong>
              <span>
                {game.verdict
                  ? game.verdict.text
                  : game.turn > 0
                    ? `Resume at turn ${game.turn}`
                    : "Resume before the first turn"}
              </span>
              <time class="quiet" dateTime={game.updated}>
                {WHEN.format(new Date(game.updated))}
              </time>
            </a>
            <div class="errands">
              <a href={replayLink(game.id)}>Replay</a>
              <a href={api.file(game.id, "report.html")} target="_blank" rel="noreferrer">
                Report
              </a>
              {game.open && (
                <a href={api.file(game.id, "save")} download={`${game.title}.json`}>
                  Export
                </a>
              )}
              <DeleteButton name={game.title} onDelete={() => remove(game)}>
                The game and its log cannot be brought back.
              </DeleteButton>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
