import type { Game } from "../game/game";
import { corners } from "../geometry";
import { IconButton } from "../ui/Icon";
import { withSubject } from "./subject";
import { Dice } from "./Tally";

export function Tools({ game }: { game: Game }) {
  const { camera, tool, selection } = game;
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
      {selection.survey.value?.overlays.some(({ kind }) => kind === "sight") && (
        <IconButton
          icon="eye"
          label="Shade what the selection cannot see (V)"
          pressed={game.showsSight.value}
          onClick={() => game.toggleSight()}
        />
      )}
    </nav>
  );
}

function Words({ game: { session, planner, line } }: { game: Game }) {
  const entry = session.playback.frame.value?.entry;
  const plan = planner.plan.value;
  const refusal = line.trouble.value ?? (plan ? plan.refusal : session.notice.value);
  if (refusal) return <p class="refusal">{refusal}</p>;
  if (plan) return plan.text && !plan.held && plan.forecasts.length === 0 ? <p>{plan.text}</p> : null;
  if (!entry) return null;
  return (
    <button type="button" onClick={() => session.playback.skip()}>
      Skip
    </button>
  );
}

/** What is being played back, over the troops that it happens to. */
export function Callout({ game: { session, camera } }: { game: Game }) {
  const { entry, pieces = [] } = session.playback.frame.value ?? {};
  if (!entry?.text || (!entry.roll && entry.moves.length > 0)) return null;
  const { left, top } = camera.above(pieces.filter(({ id }) => entry.pieces.includes(id)).flatMap(corners));
  return (
    <p
      key={entry.index}
      class={`callout side-${entry.side}`}
      style={{ left: `${left}px`, top: `${top}px` }}
      aria-hidden="true"
    >
      {entry.roll && <Dice lines={entry.roll.lines} />}
      {withSubject(entry.text, entry.roll?.lines ?? [])}
    </p>
  );
}

/** One line over the table: what the ghost would do, or why it cannot. */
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
