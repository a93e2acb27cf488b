import { useRef, useState } from "preact/hooks";

import { useFetched } from "../ui/useFetched";
import { filled, umpire, type Values } from "./api";
import { Chances } from "./Chances";
import { DiceTray } from "./DiceTray";
import { Fields, faultOf } from "./Fields";
import type { Match } from "./match";
import { Story } from "./Story";
import type { Draft, Slip } from "./wire";

function isSound({ fields, overrules, dice, refusal }: Slip, rolled: boolean): boolean {
  return (
    !refusal &&
    [...fields, ...overrules].every((field) => !faultOf(field)) &&
    (rolled || dice.every((die) => die.face && !die.fault))
  );
}

interface Props {
  match: Match;
  start: Draft;
  hidden?: boolean;
  /** Left out for a page that the game waits on. */
  onClose?: (made: boolean) => void;
}

/** One page of an entry. The server says afresh what it asks whenever something is filled in. */
export function SlipForm({ match, start, hidden = false, onClose }: Props) {
  const [typed, setTyped] = useState<Values>(Object.fromEntries(start.values.map(({ key, value }) => [key, value])));
  const [dice, setDice] = useState<string | null>(null);
  const [tried, setTried] = useState(false);
  const draft = { ...start, values: filled(typed), dice };
  const asked = JSON.stringify([draft, match.view.number, hidden]);
  const { value: fetched, problem } = useFetched(
    async () => (hidden ? undefined : { asked, slip: await umpire.preview(match.token, draft) }),
    `${asked} ${match.problem}`,
  );
  // The page stays as it was filled in while the network is down, and is asked for again when it is back.
  const kept = useRef(fetched);
  kept.current = fetched ?? kept.current;
  const value = kept.current;
  const cancel = onClose && (
    <button type="button" onClick={() => onClose(false)}>
      Cancel
    </button>
  );
  if (hidden) return null;
  if (!value) {
    return problem ? (
      <>
        <p role="alert">{problem}</p>
        <footer>{cancel}</footer>
      </>
    ) : (
      <form class="slip" aria-busy="true" />
    );
  }
  const { slip } = value;
  const set = (key: string, text: string) => setTyped((old) => ({ ...old, [key]: text }));
  const answer = async (option: string | null, roll: string | null) => {
    const made = await match.change(async () => {
      const now = value.asked === asked ? slip : await umpire.preview(match.token, draft);
      setTried(true);
      return isSound(now, roll !== null) ? match.tap(draft, { page: now.page, option, roll }) : undefined;
    });
    if (made) onClose?.(true);
  };
  const title = start.entry !== null && onClose ? `Correct: ${slip.title}` : slip.title;
  const rolls = slip.dice.length > 0;
  // A fault in what was there before is no fault in what has just been typed.
  const fields = value.asked === asked ? slip.fields : slip.fields.map((field) => ({ ...field, fault: "" }));
  return (
    <form
      class="slip"
      aria-busy={value.asked !== asked && !problem}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        answer(null, null);
      }}
    >
      {slip.page !== "" && <Story story={slip.story} folded />}
      {title !== match.view.phase?.title && <h2>{title}</h2>}
      {slip.text && <p>{slip.text}</p>}
      <Fields fields={fields} typed={typed} tried={tried} onChange={set} />
      {(problem || slip.refusal) && <p role="alert">{problem || slip.refusal}</p>}
      {slip.page === "" && !slip.refusal && (
        <div class="would">
          <Story story={slip.story} />
        </div>
      )}
      <Chances slip={slip} />
      {match.view.seat === "umpire" && slip.overrules.length > 0 && (
        <details class="aside">
          <summary>Overrule a value in this roll</summary>
          <Fields fields={slip.overrules} typed={typed} onChange={set} />
        </details>
      )}
      {slip.options.length > 0 && (
        <div class="dues">
          {slip.options.map(({ id, label }) => (
            <button key={id} type="button" onClick={() => answer(id, null)}>
              {label}
            </button>
          ))}
        </div>
      )}
      <footer>
        {rolls && <DiceTray dice={slip.dice} typed={dice} tried={tried} onChange={setDice} />}
        {cancel}
        {rolls && !onClose && (
          <button type="button" onClick={() => answer(null, "all")}>
            Roll the rest
          </button>
        )}
        {rolls && (
          <button type="button" onClick={() => answer(null, "one")}>
            Roll for me
          </button>
        )}
        {slip.options.length === 0 && (
          <button type="submit" class="primary" disabled={!slip.ready}>
            {rolls ? "Resolve" : "Confirm"}
          </button>
        )}
      </footer>
    </form>
  );
}
