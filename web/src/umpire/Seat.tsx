import { useEffect, useState } from "preact/hooks";
import { Icon, IconButton } from "../ui/Icon";
import { LOBBY, umpire } from "./api";
import { Logbook } from "./Logbook";
import { More } from "./More";
import { type Match, useMatch } from "./match";
import { Corrected, Play } from "./Play";
import { Rosters } from "./Rosters";
import { SlipForm } from "./SlipForm";
import type { Draft } from "./wire";

const TABS = [
  ["Play", "die"],
  ["Rosters", "armies"],
  ["Log", "book"],
  ["More", "menu"],
] as const;

function Heading({ match, invite }: { match: Match; invite: () => void }) {
  const { turn, lastTurn, phase, verdict, armies, latest, seat, title, number, waiting } = match.view;
  const army = armies.find((each) => each.side === phase?.side);
  const undo = () => match.change(() => umpire.strike(match.token, { number, entry: latest.index, out: true }));
  return (
    <header class={`side-${phase?.side}`}>
      <div>
        <small class="quiet">
          {turn > 0 && `Turn ${turn} of ${lastTurn} · `}
          {army?.name ?? title}
        </small>
        <h1>
          {verdict
            ? "The battle is over"
            : (phase?.title ?? (latest.action === "next" ? "Between phases" : latest.title))}
        </h1>
      </div>
      {seat === "umpire" && turn < 2 && <IconButton icon="link" label="Join from a phone" onClick={invite} />}
      {latest.strikable && (seat === "umpire" || waiting) && <IconButton icon="undo" label="Undo" onClick={undo} />}
    </header>
  );
}

function Desk({ match }: { match: Match }) {
  const { waiting, title, latest } = match.view;
  const [tab, setTab] = useState<string>("Play");
  const [own, setOwn] = useState<{ draft: Draft; serial: number }>();
  // It is shown until something new is done.
  const [corrected, setCorrected] = useState<{ index: number; until: number }>();
  const close = (made: boolean) => {
    const index = own?.draft.entry ?? null;
    if (made) setCorrected(index === null ? undefined : { index, until: latest.index });
    setOwn(undefined);
  };
  useEffect(() => {
    document.title = `${title} · Acies`;
  }, [title]);
  useEffect(() => scrollTo(0, 0), [tab, own, waiting?.reopened, latest.index]);
  const open = (draft: Draft) => {
    setOwn({ draft, serial: performance.now() });
    setTab("Play");
  };
  // A page that waits comes before something new, which is kept as it was filled in.
  const mine = own && (!waiting || own.draft.entry !== null);
  return (
    <div
      class="umpire"
      data-tab={tab}
      data-filling={own !== undefined && tab === "Play"}
      data-number={match.view.number}
      aria-busy={match.busy}
      onClickCapture={(event) => {
        if (!match.isEcho()) return;
        event.stopPropagation();
        event.preventDefault();
      }}
    >
      <Heading match={match} invite={() => setTab("More")} />
      {match.problem && <p role="alert">{match.problem}</p>}
      <main>
        <div class="pane" hidden={tab !== "Play"}>
          {own && <SlipForm key={own.serial} match={match} start={own.draft} hidden={!mine} onClose={close} />}
          {waiting && !mine && <SlipForm key={`${waiting.entry} ${waiting.reopened}`} match={match} start={waiting} />}
          {!waiting && !own && corrected && corrected.index < latest.index && latest.index <= corrected.until && (
            <Corrected match={match} index={corrected.index} />
          )}
          {!waiting && !own && <Play match={match} open={open} />}
        </div>
        {tab === "Log" && <Logbook match={match} open={open} />}
        {tab === "More" && <More match={match} open={open} />}
        <Rosters view={match.view} open={open} />
      </main>
      <nav aria-label="Parts of the game">
        {TABS.map(([name, icon]) => (
          <button key={name} type="button" aria-pressed={tab === name} onClick={() => setTab(name)}>
            <Icon icon={icon} /> {name}
          </button>
        ))}
      </nav>
    </div>
  );
}

/** One phone's place in an umpired game. Its address is all that it needs to come back. */
export function Seat({ token }: { token: string }) {
  const match = useMatch(token);
  if (typeof match !== "string") return <Desk match={match} />;
  return (
    <main class="waiting">
      {match && <p role="alert">{match}</p>}
      {match && <a href={LOBBY}>Umpired games</a>}
    </main>
  );
}
