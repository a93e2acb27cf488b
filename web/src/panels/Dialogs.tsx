import { useComputed } from "@preact/signals";
import { useState } from "preact/hooks";
import { HUMAN } from "../api";
import type { Game } from "../game/game";
import { Dialog, Paragraphs } from "../ui/Dialog";
import { HOME } from "../ui/route";
import type { View } from "../wire";

const CONTROLS = [
  ["Select a unit with its group", "Click it", "N, Shift N"],
  ["Pick one out of its group", "Click it again", "P"],
  ["Select several", "Shift-click, or Shift-drag a box", "A for all"],
  ["Move", "Drag", "Arrows, then Enter"],
  ["Wheel or turn", "Drag a corner knob", "Q or E, then Enter"],
  ["Charge or shoot", "Drag onto the enemy, or click it", "Tab to the order"],
  ["Back out", "Click the ground", "Esc"],
  ["Undo", "The Undo button", "Z"],
  ["Ask for a hint", "The Hint button", "H"],
  ["Pan", "Drag the ground", "Arrows, with nothing selected"],
  ["Zoom", "Scroll or pinch", "+, −, F for the armies, 0 for the table"],
  ["Measure", "The tape, then drag", "T"],
  ["Read a roll", "Click it in the log", "Tab to it, then Enter"],
];

export function headline({ verdict, sides, seat }: View): string {
  const winner = sides.find((side) => side.id === verdict?.winner);
  if (!winner) return "A drawn battle";
  if (sides.every((side) => side.player === HUMAN)) return `Victory: ${winner.name}`;
  return winner.id === seat ? "Victory" : "Defeat";
}

function Help({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="How to play" kind="wide" onClose={onClose}>
      <p>The panel beside the table always says what comes next. Every order is saved as you give it.</p>
      <table class="controls">
        <thead>
          <tr>
            <th>To</th>
            <th>Mouse or touch</th>
            <th>Keys</th>
          </tr>
        </thead>
        <tbody>
          {CONTROLS.map(([what, pointer, keys]) => (
            <tr key={what}>
              <th scope="row">{what}</th>
              <td>{pointer}</td>
              <td>{keys}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}

function Ending({ view }: { view: View }) {
  const [read, setRead] = useState(false);
  if (read) return null;
  return (
    <Dialog title={headline(view)} kind="verdict" onClose={() => setRead(true)}>
      <p>{view.verdict?.text}</p>
      <dl>
        {view.sides.map(({ id, name, gauges }) => (
          <div key={id} class={`army side-${id}`}>
            <dt>
              <strong>{name}</strong>
            </dt>
            {gauges.map(({ label, text }) => (
              <dd key={label}>
                <span class="quiet">{label}</span> {text}
              </dd>
            ))}
          </div>
        ))}
      </dl>
      <div class="actions">
        <button type="button" onClick={() => setRead(true)}>
          Look over the field
        </button>
        <a class="button primary" href={HOME}>
          Another battle
        </a>
      </div>
    </Dialog>
  );
}

/** Hides the table, and with it the next player's secrets, until that player is at the screen. */
function HandOver({ game: { session } }: { game: Game }) {
  const { seat, sides } = session.view.value;
  const sit = () => {
    session.seated.value = seat;
  };
  return (
    <Dialog
      title={`${sides.find((side) => side.id === seat)?.name} to play`}
      kind={`hand-over side-${seat}`}
      onClose={sit}
    >
      <p>Hand over the screen.</p>
      <button type="button" class="primary" onClick={sit}>
        I am ready
      </button>
    </Dialog>
  );
}

export function Dialogs({ game }: { game: Game }) {
  const { session, dialog } = game;
  const view = session.view.value;
  const playing = useComputed(() => session.playback.frame.value !== null).value;
  const close = () => {
    dialog.value = null;
  };
  if (view.prompt && view.seat !== session.seated.value) return <HandOver game={game} />;
  return (
    <>
      {view.verdict && !playing && <Ending view={view} />}
      {dialog.value === "help" && <Help onClose={close} />}
      {dialog.value === "briefing" && (
        <Dialog title={view.scenario.title} kind="wide" onClose={close}>
          <Paragraphs text={view.scenario.briefing || view.scenario.summary} />
          <p class="quiet">{view.scenario.source}</p>
          <p class="quiet">Rules: {view.ruleset}</p>
        </Dialog>
      )}
      {dialog.value === "concede" && (
        <Dialog title="Concede the battle?" onClose={close}>
          <p>The enemy wins. To stop for now, just leave: the game is saved.</p>
          <div class="actions">
            <button type="button" onClick={close}>
              Fight on
            </button>
            <button type="button" class="primary" onClick={() => game.planner.concede().then(close)}>
              Concede
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
