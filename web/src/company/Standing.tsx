import type { Game } from "../game/game";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";
import type { Prompt, Standing } from "../wire";

const COMPUTER: Standing = { title: "", verb: "", label: "" };

/** Answers a reaction now and whenever it comes again. */
export function Always({ game: { session, planner }, prompt }: { game: Game; prompt: Prompt }) {
  if (prompt.standing.length === 0 || prompt.about.length === 0) return null;
  const leave = (answer: Standing) => () =>
    planner.act(() => session.stand([...session.view.peek().seating.standing, answer]));
  return (
    <details class="always" key={prompt.title}>
      <summary>Always give the same answer</summary>
      {prompt.standing.map((answer) => (
        <button key={answer.label} type="button" onClick={leave(answer)}>
          Always: {answer.label}
        </button>
      ))}
    </details>
  );
}

export function StandingDialog({ game: { session, planner, open } }: { game: Game }) {
  const { standing } = session.view.value.seating;
  const own = standing.filter((answer) => answer.title);
  const away = own.length < standing.length;
  const keep = (answers: readonly Standing[]) => () => planner.act(() => session.stand(answers));
  return (
    <Dialog title="Standing answers" onClose={open(null)}>
      <p>
        A reaction is a question such as whether to evade or to pursue. Answers left here are given for you, so the game
        does not wait. Your moves and bids are always your own.
      </p>
      <ul class="standing">
        {own.length === 0 && (
          <li class="quiet">When a reaction comes up, choose “Always give the same answer” to leave one.</li>
        )}
        {own.map((answer) => (
          <li key={`${answer.title} ${answer.verb}`}>
            <span>
              <b>{answer.title}:</b> {answer.label}
            </span>
            <IconButton
              icon="bin"
              label={`Ask me again: ${answer.title}`}
              onClick={keep(standing.filter((other) => other !== answer))}
            />
          </li>
        ))}
      </ul>
      <label class="seat">
        <input type="checkbox" checked={away} onChange={keep(away ? own : [...own, COMPUTER])} />
        Let the computer answer my other reactions
      </label>
    </Dialog>
  );
}
