import { useComputed } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { api } from "../api";
import { Board } from "../board/Board";
import { Game } from "../game/game";
import { HOME } from "../ui/route";
import { useFetched } from "../ui/useFetched";
import { Dialogs } from "./Dialogs";
import { Caption, Lesson, Tools } from "./Furniture";
import { Header } from "./Header";
import { Inspector } from "./Inspector";
import { Log } from "./Log";
import { Odds } from "./Odds";
import { Orders } from "./Orders";

function Table({ game }: { game: Game }) {
  const { session } = game;
  const busy = useComputed(() => session.pending.value > 0);
  useEffect(() => {
    document.title = `${session.view.peek().scenario.title} · Acies`;
    return () => session.playback.skip();
  }, [game]);
  return (
    <div class="game" aria-busy={busy}>
      <Header game={game} />
      <main class="battlefield">
        <Board game={game} />
        <Caption game={game} />
        <Lesson game={game} />
        <Inspector game={game} />
        <Odds game={game} />
      </main>
      <aside class="sidebar">
        <Orders game={game} />
        <Log game={game} />
      </aside>
      <Tools game={game} />
      <Dialogs game={game} />
    </div>
  );
}

export function GamePage({ id }: { id: string }) {
  const { value: game, problem } = useFetched(async () => new Game(await api.view(id, 0)), id);
  if (game) return <Table game={game} />;
  return (
    <main class="waiting">
      <p role={problem ? "alert" : "status"}>{problem ?? "Laying out the table…"}</p>
      <a href={HOME}>All battles</a>
    </main>
  );
}
