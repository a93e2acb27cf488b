import { useRef, useState } from "preact/hooks";
import { api, HUMAN, reasonOf } from "../api";
import { isNewcomer, startLessons } from "../coach/Coach";
import { gameLink } from "../ui/route";
import type { View } from "../wire";

export const FIRST_BATTLE = "first-battle";

/** The ways into a game other than a battle's card. */
export function Beginnings() {
  const [problem, setProblem] = useState("");
  const chooser = useRef<HTMLInputElement>(null);
  const enter = (game: Promise<View>, prefix = "") =>
    game.then(
      ({ id }) => {
        location.hash = gameLink(id);
      },
      (error) => setProblem(prefix + reasonOf(error)),
    );
  const learn = () => {
    startLessons();
    void enter(
      api.start({
        scenario: FIRST_BATTLE,
        source: null,
        houseRules: null,
        a: HUMAN,
        b: "rush",
        seed: null,
        temperament: null,
      }),
    );
  };
  const adopt = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const file = input.files?.[0];
    if (file) void enter(api.adopt(file), `${file.name}: `);
    input.value = "";
  };
  return (
    <div class="actions">
      <a class="button" href="#/umpire/calculator">
        Odds calculator
      </a>
      <button type="button" onClick={() => chooser.current?.click()}>
        Import a game
      </button>
      <input ref={chooser} type="file" accept=".json" hidden onChange={adopt} />
      <button type="button" class={isNewcomer() ? "primary" : undefined} onClick={learn}>
        Learn to play
      </button>
      {problem && <p role="alert">{problem}</p>}
    </div>
  );
}
