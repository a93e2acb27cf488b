import { signal, useComputed, useSignalEffect } from "@preact/signals";
import type { Game } from "../game/game";
import { LESSONS } from "./lessons";

const learnt = signal<readonly string[]>(localStorage.getItem("learnt")?.split(" ") ?? []);

function remember(ids: readonly string[]): void {
  learnt.value = ids;
  localStorage.setItem("learnt", ids.join(" "));
}

export const isNewcomer = (): boolean => !LESSONS.some(({ id }) => learnt.value.includes(id));
export const startLessons = (): void => remember([]);

/** Teaches each control when it can first be tried, and moves on when the player has used it. */
export function Coach({ game }: { game: Game }) {
  const left = useComputed(() => LESSONS.filter(({ id }) => !learnt.value.includes(id)));
  const lesson = useComputed(() =>
    game.session.view.value.prompt ? left.value.find(({ fits }) => fits(game)) : undefined,
  ).value;
  useSignalEffect(() => {
    const done = game.session.view.value.prompt ? left.value.filter(({ shown }) => shown(game)) : [];
    if (done.length > 0) remember([...learnt.peek(), ...done.map(({ id }) => id)]);
  });
  if (!lesson) return null;
  return (
    <section class="lesson" aria-label="Lesson">
      <p aria-live="polite">
        <b>{lesson.title}</b>{" "}
        <span class="quiet">
          {LESSONS.length - left.value.length + 1} of {LESSONS.length}
        </span>
        <span>{lesson.text}</span>
      </p>
      <button type="button" onClick={() => remember([...learnt.value, lesson.id])}>
        Got it
      </button>
      <button type="button" class="cited quiet" onClick={() => remember(LESSONS.map(({ id }) => id))}>
        Stop lessons
      </button>
    </section>
  );
}
