import { useState } from "preact/hooks";
import { api } from "../api";
import { Confirm } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";
import { PageHeader } from "../ui/PageHeader";
import { useFetched } from "../ui/useFetched";
import { LOBBY, seatLink, umpire } from "./api";
import { NewGame } from "./NewGame";
import type { SavedMatch } from "./wire";

function Saved() {
  const [removed, setRemoved] = useState("");
  const [doomed, setDoomed] = useState<SavedMatch>();
  const { value: games = [] } = useFetched(umpire.games, removed);
  if (games.length === 0) return null;
  return (
    <section class="pane">
      <h2>Carry on</h2>
      {games.map((game) => (
        <p key={game.token} class="gauge-line">
          <a class="button" href={seatLink(game.token)}>
            <strong>{game.title}</strong>{" "}
            <small class="quiet">
              {game.standing} · {new Date(game.updated).toLocaleDateString()}
            </small>
          </a>
          <IconButton icon="bin" label={`Delete ${game.title}`} onClick={() => setDoomed(game)} />
        </p>
      ))}
      {doomed && (
        <Confirm
          title={`Delete ${doomed.title}?`}
          no="Keep it"
          yes="Delete"
          onClose={() => setDoomed(undefined)}
          onYes={() => umpire.remove(doomed.token).finally(() => setRemoved(doomed.token))}
        >
          Its rosters and log will be gone for good.
        </Confirm>
      )}
    </section>
  );
}

export function Lobby() {
  const { value, problem } = useFetched(() => Promise.all([umpire.rulesets(), api.catalog()]), null);
  return (
    <>
      <PageHeader title="Umpire" />
      <main class="page umpire-page">
        <section class="pane">
          <h1>Umpire real figures</h1>
          <p>You move the figures. Acies keeps the rosters, does the sums and remembers what follows.</p>
          <p>
            <a href={`${LOBBY}/calculator`}>Work out one roll</a> with no game, or <a href="#/print">print</a> rosters,
            base labels and a quick-reference sheet.
          </p>
          {problem && <p role="alert">{problem}</p>}
        </section>
        <Saved />
        {value && <NewGame rulesets={value[0]} catalog={value[1]} />}
      </main>
    </>
  );
}
