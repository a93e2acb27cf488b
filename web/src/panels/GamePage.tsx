import { useComputed, useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { api } from "../api";
import { Board } from "../board/Board";
import { Coach } from "../coach/Coach";
import { firstPledge } from "../company/pledge";
import { Game } from "../game/game";
import { Replay } from "../replay/Replay";
import { HOME } from "../ui/route";
import { useFetched } from "../ui/useFetched";
import { Announcer } from "./Announcer";
import { Dialogs } from "./Dialogs";
import { Callout, Caption, Tools } from "./Furniture";
import { Header } from "./Header";
import { Inspector } from "./Inspector";
import { Odds } from "./Odds";
import { Orders } from "./Orders";
import { Tabs } from "./Tabs";

function Table({ game, replay }: { game: Game; replay: boolean }) {
  const { session } = game;
  const busy = useComputed(() => session.pending.value > 0);
  useSignalEffect(() => {
    const { scenario, prompt, seating } = session.view.value;
    const due = seating.remote && (prompt || seating.dice) ? "Your move · " : "";
    document.title = `${due}${scenario.title} · Acies`;
  });
  useEffect(() => (replay ? undefined : game.line.follow()), [game]);
  useEffect(() => {
    const view = session.view.peek();
    firstPledge(view);
    // A game against a friend is no use until the friend has the link.
    if (!replay && view.seating.host && view.seating.remote && view.number === 1) game.dialog.value = "links";
  }, [game]);
  useEffect(() => () => session.playback.skip(), [game]);
  return (
    <div class="game" aria-busy={busy}>
      <Header game={game} replay={replay} />
      <main class="battlefield">
        <Board game={game} />
        <Announcer game={game} />
        <Caption game={game} />
        <Callout game={game} />
        <Inspector game={game} />
        <Odds game={game} />
      </main>
      <Coach game={game} />
      <aside class="sidebar">
        {replay ? <Replay game={game} /> : <Orders game={game} />}
        <Tabs game={game} replay={replay} />
      </aside>
      <Tools game={game} />
      <Dialogs game={game} replay={replay} />
    </div>
  );
}

export function GamePage({ id, replay }: { id: string; replay: boolean }) {
  const { value: game, problem } = useFetched(
    async () => new Game(await (replay ? api.past(id, 1, 0) : api.view(id, 0))),
    id,
  );
  if (game) return <Table game={game} replay={replay} />;
  return (
    <main class="waiting">
      <p role={problem ? "alert" : "status"}>{problem ?? "Laying out the table…"}</p>
      <a href={HOME}>All battles</a>
    </main>
  );
}
