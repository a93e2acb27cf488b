import type { Game } from "../game/game";
import { whereabouts } from "./whereabouts";

/** Tells a screen reader what has been selected. */
export function Announcer({ game: { selection, session } }: { game: Game }) {
  const [first, ...others] = selection.pieces.value;
  const count = others.length > 0 ? `${others.length + 1} pieces selected, led by` : "Selected";
  return (
    <p class="unseen announcer" aria-live="polite">
      {first && `${count} ${whereabouts(first, session.view.value)}`}
    </p>
  );
}
