import { HUMAN } from "../api";
import type { Game } from "../game/game";
import { IconButton } from "../ui/Icon";
import { HOME } from "../ui/route";
import { ThemeButton } from "../ui/theme";
import type { Side } from "../wire";

function Army({ side, seat }: { side: Side; seat: string }) {
  const player = side.player === HUMAN ? "player" : side.player;
  return (
    <section class={`army side-${side.id}`} aria-label={`Side ${side.id}: ${side.name}`}>
      <p>
        <strong>{side.name}</strong> <span class="quiet">{side.id === seat ? "you" : player}</span>
      </p>
      <dl>
        {side.gauges.map(({ label, value, max, text }) => (
          <div key={label} title={`${label}: ${text}`}>
            <dt>{label}</dt>
            <dd>{text}</dd>
            <dd>{max > 0 && <progress value={value} max={max} aria-label={label} />}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function Header({ game: { session, open }, replay }: { game: Game; replay: boolean }) {
  const { scenario, turn, lastTurn, phase, sides, seat, seating } = session.view.value;
  const crest = <img src="/icon.svg" alt={seating.host ? "All battles" : ""} width="36" height="36" />;
  return (
    <header class="banner">
      {seating.host ? (
        <a href={HOME} title="All battles. This one is saved.">
          {crest}
        </a>
      ) : (
        crest
      )}
      <div class="occasion">
        <h1 title={scenario.title}>{scenario.title}</h1>
        <p class="turn">
          {turn > 0 && `Turn ${turn} of ${lastTurn} · `}
          {phase}
        </p>
      </div>
      {sides.map((side) => (
        <Army key={side.id} side={side} seat={seat} />
      ))}
      <nav aria-label="Game">
        <IconButton icon="book" label="Briefing" onClick={open("briefing")} />
        {!replay && (seating.host || seating.chief) && (
          <IconButton icon="link" label="Invite players and watchers" onClick={open("links")} />
        )}
        <ThemeButton />
        <IconButton icon="help" label="How to play" onClick={open("help")} />
        {!replay && <IconButton icon="menu" label="Game menu" onClick={open("menu")} />}
      </nav>
    </header>
  );
}
