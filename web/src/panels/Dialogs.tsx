import { useComputed } from "@preact/signals";
import { DiceDialog } from "../company/DiceDialog";
import { Invitations } from "../company/Invitations";
import { StandingDialog } from "../company/Standing";
import type { Game } from "../game/game";
import { Confirm, Dialog, Paragraphs } from "../ui/Dialog";
import { Ending } from "./Ending";
import { GameMenu } from "./GameMenu";
import { RuleDialog } from "./RuleDialog";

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
  ["Shade dead ground", "The eye", "V"],
  ["Read a roll", "Click it in the log", "Tab to it, then Enter"],
  ["Read a rule", "Click its line in a roll", "Tab to it, then Enter"],
];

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

function Opened({ game }: { game: Game }) {
  const { session, dialog, planner } = game;
  const { scenario, ruleset, seating } = session.view.value;
  const close = game.open(null);
  switch (dialog.value) {
    case "help":
      return <Help onClose={close} />;
    case "briefing":
      return (
        <Dialog title={scenario.title} kind="wide" onClose={close}>
          <Paragraphs text={scenario.briefing || scenario.summary} />
          <p class="quiet">{scenario.source}</p>
          <p class="quiet">Rules: {ruleset}</p>
        </Dialog>
      );
    case "concede":
      return (
        <Confirm
          title="Concede the battle?"
          no="Fight on"
          yes="Concede"
          onClose={close}
          onYes={() => planner.act(session.concede)}
        >
          The enemy wins. To stop for now, just leave: the game is saved.
        </Confirm>
      );
    case "draw":
      return (
        <Confirm
          title="Offer a draw?"
          no="Fight on"
          yes={seating.hotSeat ? "We both agree" : "Offer a draw"}
          onClose={close}
          onYes={() => planner.act(() => session.move("draw"))}
        >
          The battle ends with no winner if the other side agrees.
        </Confirm>
      );
    case "menu":
      return <GameMenu game={game} />;
    case "links":
      return <Invitations game={game} />;
    case "dice":
      return <DiceDialog game={game} />;
    case "standing":
      return <StandingDialog game={game} />;
    default:
      return null;
  }
}

export function Dialogs({ game, replay }: { game: Game; replay: boolean }) {
  const { session, rule } = game;
  const view = session.view.value;
  const playing = useComputed(() => session.playback.frame.value !== null).value;
  if (view.prompt && view.seat !== session.seated.value) return <HandOver game={game} />;
  return (
    <>
      {view.verdict && !playing && !replay && <Ending view={view} />}
      <Opened key={game.dialog.value} game={game} />
      {rule.value && <RuleDialog game={game} path={rule.value} />}
    </>
  );
}
