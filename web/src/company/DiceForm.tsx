import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Game } from "../game/game";
import { DieFace } from "../panels/Tally";
import type { Wanted } from "../wire";

/** The numbers in what was typed. Dice of one digit need no spaces between them. */
export const facesIn = (text: string, sides: number): number[] =>
  (text.match(sides < 10 ? /\d/g : /\d+/g) ?? []).map(Number);

/** Takes the faces of real dice, typed or tapped. */
export function DiceForm({
  game: { session, planner },
  wanted: { count, sides, side },
}: {
  game: Game;
  wanted: Wanted;
}) {
  const [text, setText] = useState("");
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (matchMedia("(pointer: fine)").matches) field.current?.focus();
  }, []);
  const give = (typed: string) => planner.act(() => session.roll(facesIn(typed, sides)));
  const tap = (face: number) => () => {
    const typed = `${text} ${face}`.trim();
    setText(typed);
    if (facesIn(typed, sides).length === count) void give(typed);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    void give(text);
  };
  return (
    <form class="real-dice" onSubmit={submit}>
      {sides === 6 && (
        <div class="faces">
          {[1, 2, 3, 4, 5, 6].map((face) => (
            <button key={face} type="button" onClick={tap(face)}>
              <DieFace die={{ face, sides }} side={side} />
            </button>
          ))}
        </div>
      )}
      <label class="field">
        {count === 1 ? "What it shows" : `What they show (${facesIn(text, sides).length} of ${count})`}
        <input
          ref={field}
          inputMode="numeric"
          autocomplete="off"
          required
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="primary">
        Enter
      </button>
    </form>
  );
}
