import { HUMAN } from "../api";
import type { Game } from "../game/game";
import { IconButton } from "../ui/Icon";
import { HOME } from "../ui/route";
import { ThemeButton } from "../ui/theme";
import type { Side } from "../wire";

function Army({ side, seat }: { side: Side; seat: string }) {
  const player = side.player === HUMAN ? "player" : side.player;
  return (
    <section class={`army side-${side.id}`} aria-label={side.name}>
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

export function Header({ game: { session, dialog } }: { game: Game }) {
  const { scenario, turn, lastTurn, phase, sides, seat, verdict } = session.view.value;
  const open = (name: typeof dialog.value) => () => {
    dialog.value = name;
  };
  return (
    <header class="banner">
      <a href={HOME} title="All battles. This one is saved.">
        <img src="/icon.svg" alt="All battles" width="36" height="36" />
      </a>
      <div class="occasion">
        <h1>{scenario.title}</h1>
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
        {!verdict && <IconButton icon="flag" label="Concede" onClick={open("concede")} />}
        <ThemeButton />
        <IconButton icon="help" label="How to play" onClick={open("help")} />
      </nav>
    </header>
  );
}
