import { useState } from "preact/hooks";
import type { Game } from "../game/game";
import { IconButton } from "../ui/Icon";
import { withSubject } from "./subject";
import { Dice } from "./Tally";

export function Tools({ game }: { game: Game }) {
  const { camera, tool } = game;
  return (
    <nav class="tools" aria-label="Table">
      <IconButton icon="plus" label="Zoom in (+)" onClick={() => camera.magnify(1.4)} />
      <IconButton icon="minus" label="Zoom out (−)" onClick={() => camera.magnify(1 / 1.4)} />
      <IconButton icon="armies" label="Frame the armies (F)" onClick={() => game.showArmies()} />
      <IconButton icon="table" label="Whole table (0)" onClick={() => game.showTable()} />
      <IconButton
        icon="box"
        label="Select several (Shift and drag)"
        pressed={tool.value === "box"}
        onClick={() => game.toggleTool("box")}
      />
      <IconButton
        icon="tape"
        label="Tape measure (T)"
        pressed={tool.value === "tape"}
        onClick={() => game.toggleTool("tape")}
      />
    </nav>
  );
}

function Words({ game: { session, planner } }: { game: Game }) {
  const entry = session.playback.frame.value?.entry;
  const plan = planner.plan.value;
  const refusal = plan ? plan.refusal : session.notice.value;
  if (refusal) return <p class="refusal">{refusal}</p>;
  if (plan) return plan.text && !plan.held && plan.forecasts.length === 0 ? <p>{plan.text}</p> : null;
  if (!entry?.text) return null;
  return (
    <p aria-hidden="true">
      {entry.roll && <Dice lines={entry.roll.lines} />} {withSubject(entry.text, entry.roll?.lines ?? [])}
    </p>
  );
}

/** One line over the table: what the ghost would do, why it cannot, or what is being played back. */
export function Caption({ game }: { game: Game }) {
  return (
    <div class="caption" role="status">
      <Words game={game} />
      <p class="thinking" aria-hidden="true">
        Thinking…
      </p>
    </div>
  );
}

/** Teaches the controls the first time that there is something to drag. */
export function Lesson({ game: { session, selection } }: { game: Game }) {
  const [learnt, setLearnt] = useState(localStorage.getItem("taught") !== null);
  const { prompt, canUndo } = session.view.value;
  if (learnt || !prompt?.moves) return null;
  const dismiss = () => {
    localStorage.setItem("taught", "yes");
    setLearnt(true);
  };
  const step = canUndo
    ? "Shift-drag a box round several units, or press A, to move them at once. Undo takes a move back."
    : selection.ids.value.length > 0
      ? "A yellow knob wheels the unit. Drag onto an enemy to attack: you see the odds first."
      : "Units edged in white can act. Drag one to move it. Drag the ground to pan, and scroll to zoom.";
  return (
    <p class="card lesson">
      {step}
      <button type="button" onClick={dismiss}>
        Got it
      </button>
    </p>
  );
}
