import { useEffect, useMemo, useState } from "preact/hooks";
import { api, HUMAN } from "../api";
import type { Game } from "../game/game";
import { Latest } from "../game/latest";
import { IconButton } from "../ui/Icon";
import { gameLink } from "../ui/route";
import { useFetched } from "../ui/useFetched";
import type { Moment, Side } from "../wire";

const PAUSE_MS = 350;

/** Starts a new game from this moment, against whichever of its players was a bot. */
function Branch({ game: { session }, moment }: { game: Game; moment: Moment }) {
  const { id, sides, seating, verdict } = session.view.value;
  if (!seating.host || !seating.open || verdict) return null;
  const take = (own: Side) => () =>
    session.attempt(async () => {
      const bots = sides.filter((side) => side.player !== HUMAN);
      const opponent = (bots.find((side) => side !== own) ?? own).player;
      const [a, b] = own.id === "a" ? [HUMAN, opponent] : [opponent, HUMAN];
      location.hash = gameLink((await api.branch(id, { entries: moment.entries, a, b })).id);
    });
  return (
    <div class="branch">
      <p class="quiet">Fight on from here, in a new game, as</p>
      {sides.map((side) => (
        <button key={side.id} type="button" class={`seat side-${side.id}`} onClick={take(side)}>
          {side.name}
        </button>
      ))}
    </div>
  );
}

function Timeline({ game, moments }: { game: Game; moments: readonly Moment[] }) {
  const { session } = game;
  const [at, setAt] = useState(0);
  const [running, setRunning] = useState(false);
  const requests = useMemo(() => new Latest(), []);
  const last = moments.length - 1;
  const turns = moments.flatMap((moment, i) => (moment.turn !== moments[i + 1]?.turn ? [i] : []));
  const go = (to: number, watch = false) => {
    const moment = moments[to];
    if (!moment) return;
    setAt(to);
    void session.attempt(() =>
      requests.run(async () => {
        await session.revisit(moment.entries);
        if (!watch) session.playback.skip();
      }),
    );
  };
  const jump = (to: number, watch = false) => {
    setRunning(false);
    go(to, watch);
  };
  const idle = session.pending.value === 0 && session.playback.frame.value === null;
  useEffect(() => {
    if (!running || !idle) return undefined;
    const timer = setTimeout(() => (at < last ? go(at + 1, true) : setRunning(false)), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [running, idle, at]);
  const toggle = () => {
    if (at === last) go(0);
    setRunning(!running);
  };
  const moment = moments[at];
  return (
    <>
      <div class="timeline">
        <input
          type="range"
          aria-label="Timeline"
          aria-valuetext={`Turn ${moment?.turn}, step ${at} of ${last}`}
          list="turns"
          min={0}
          max={last}
          value={at}
          onInput={(event) => jump(event.currentTarget.valueAsNumber)}
        />
        <datalist id="turns">
          {turns.map((i) => (
            <option key={i} value={i} />
          ))}
        </datalist>
        <IconButton icon="earlier" label="Back a turn" onClick={() => jump(turns.findLast((i) => i < at) ?? 0)} />
        <IconButton icon="back" label="Back a step" onClick={() => jump(at - 1)} />
        <IconButton icon={running ? "pause" : "play"} label={running ? "Pause" : "Play"} onClick={toggle} />
        <IconButton icon="forward" label="On a step" onClick={() => jump(at + 1, true)} />
        <IconButton icon="later" label="On a turn" onClick={() => jump(turns.find((i) => i > at) ?? last)} />
      </div>
      {moment && <Branch game={game} moment={moment} />}
    </>
  );
}

/** Takes the place of the orders while a game is watched again. */
export function Replay({ game }: { game: Game }) {
  const { id, turn, verdict } = game.session.view.value;
  const { value: timeline, problem } = useFetched(() => api.timeline(id), id);
  return (
    <section class="orders replay" aria-label="Replay">
      <h2>{turn > 0 ? `Replay: turn ${turn}` : "Replay"}</h2>
      <a class="button hint" href={gameLink(id)}>
        Leave
      </a>
      {problem && <p role="alert">{problem}</p>}
      {timeline && <Timeline game={game} moments={timeline.moments} />}
      {verdict && <p>{verdict.text}</p>}
    </section>
  );
}
