import { useState } from "preact/hooks";
import { DiceForm } from "../company/DiceForm";
import { Proposal, WhileWaiting } from "../company/Proposal";
import { Always } from "../company/Standing";
import type { Game } from "../game/game";
import { Icon } from "../ui/Icon";
import type { Amount, Offer, Prompt, View } from "../wire";
import { Afterwards, headline } from "./Ending";

/** So few offers as this are listed without their pieces being selected. */
const FEW = 6;

const passes = (offer: Offer) => offer.aim === "pass" && offer.pieces.length === 0;

/** A pass is the way on from a phase or a long list. Of two or three plain answers it is just one. */
const isPlain = ({ offers, groups, standing }: Prompt) =>
  standing.length > 0 && groups.length === 0 && offers.length <= 3;

/** The second half of a double click would land on the next prompt. */
const doubled = (event: MouseEvent) => event.detail > 1;

function OfferButton({ game, offer, named, ending }: { game: Game; offer: Offer; named?: boolean; ending?: boolean }) {
  const { session, planner, mentioned } = game;
  const { label, order, aim, pieces, target } = offer;
  const name = named ? session.pieces(pieces)[0]?.name : undefined;
  const show = () => {
    mentioned.value = target ? [...pieces, target] : pieces;
    if (!passes(offer)) planner.sketch({ order });
  };
  const hide = () => {
    mentioned.value = [];
    planner.rubOut();
  };
  const give = (event: MouseEvent) => {
    if (doubled(event)) return;
    mentioned.value = [];
    void (passes(offer) ? planner.order(order) : planner.give({ order }));
  };
  return (
    <button
      type="button"
      class={ending ? "offer primary" : "offer"}
      data-aim={aim}
      onClick={give}
      onPointerEnter={show}
      onPointerLeave={hide}
      onFocus={show}
      onBlur={hide}
    >
      {name && !label.includes(name) && <span class="quiet">{name}: </span>}
      {label}
    </button>
  );
}

function AmountForm({ game, amount, main }: { game: Game; amount: Amount; main: boolean }) {
  const { label, order, min, max } = amount;
  const [chosen, setChosen] = useState(order.amount);
  const give = (event: Event) => {
    event.preventDefault();
    void game.planner.order({ ...order, amount: chosen });
  };
  return (
    <form class="amount" onSubmit={give}>
      <label>
        {label}
        <input
          type="range"
          min={min}
          max={max}
          value={chosen}
          onInput={(event) => setChosen(event.currentTarget.valueAsNumber)}
        />
      </label>
      <output>{chosen}</output>
      <button
        type="submit"
        class={main ? "primary" : undefined}
        aria-label={`${label}: ${chosen}`}
        onClick={(event) => doubled(event) && event.preventDefault()}
      >
        {label.split(" ")[0]}
      </button>
    </form>
  );
}

function InHand({ game }: { game: Game }) {
  const { selection } = game;
  const [first, ...others] = selection.pieces.value;
  if (!first) return null;
  return (
    <div class="in-hand">
      <h3>
        {first.name}
        {others.length > 0 &&
          (others.every(({ name }) => name === first.name) ? ` × ${others.length + 1}` : ` and ${others.length} more`)}
      </h3>

      {selection.offers.value.map((offer) => (
        <OfferButton
          key={JSON.stringify(offer.order)}
          game={game}
          offer={offer}
          named={others.length > 0 && offer.pieces.length === 1}
        />
      ))}
    </div>
  );
}

function Choices({ game, prompt }: { game: Game; prompt: Prompt }) {
  const listAll =
    game.selection.ids.value.length === 0 &&
    prompt.groups.length === 0 &&
    prompt.offers.filter((offer) => offer.pieces.length > 0).length <= FEW;
  const listed = prompt.offers.filter(
    (offer) => (isPlain(prompt) || !passes(offer)) && (listAll || offer.pieces.length === 0),
  );
  // The first amount answers the question, so any others are to be given before it.
  const [main, ...lesser] = prompt.amounts;
  const several = new Set(listed.flatMap((offer) => offer.pieces[0] ?? [])).size > 1;
  return (
    <div class="choices">
      {[...lesser, ...(main ? [main] : [])].map((amount) => (
        <AmountForm
          key={`${game.session.view.value.number} ${amount.label}`}
          game={game}
          amount={amount}
          main={amount === main}
        />
      ))}
      {listed.map((offer) => (
        <OfferButton key={JSON.stringify(offer.order)} game={game} offer={offer} named={several} />
      ))}
      <InHand game={game} />
      <Always game={game} prompt={prompt} />
    </div>
  );
}

function heading(view: View): [string, string] {
  const { prompt, verdict, seating, phase, seat } = view;
  if (prompt) return [prompt.title, prompt.text];
  if (verdict) return [headline(view), verdict.text];
  if (seating.dice) {
    const { count, sides, title, who, text } = seating.dice;
    return [`Roll ${count === 1 ? "a " : count}d${sides}`, [title, who, text].filter(Boolean).join(" · ")];
  }
  const later = seat ? " You may leave: this same link brings you back." : "";
  return [phase, `Waiting for ${seating.waiting}.${later}`];
}

function Actions({ game }: { game: Game }) {
  const { session, selection, planner } = game;
  const { prompt, canUndo } = session.view.value;
  return (
    <div class="actions">
      <button
        type="button"
        disabled={!canUndo}
        title={canUndo ? "Undo (Z)" : "Undo stops at a roll, a reveal or the enemy's decision"}
        onClick={() => planner.undo()}
      >
        <Icon icon="undo" /> Undo
      </button>
      {prompt && !isPlain(prompt) && selection.ready.value.size > 1 && (
        <button type="button" title="Select the next unit that can act (N)" onClick={() => game.visit(1)}>
          Next unit
        </button>
      )}
      {prompt &&
        !isPlain(prompt) &&
        prompt.offers.filter(passes).map((offer, i) => <OfferButton key={i} game={game} offer={offer} ending />)}
    </div>
  );
}

/** What the game is waiting for, and every answer to it that is not a drag. */
export function Orders({ game }: { game: Game }) {
  const view = game.session.view.value;
  const { prompt, verdict, canUndo, seating, number } = view;
  const [title, text] = heading(view);
  return (
    <section class={`orders side-${view.seat}`} aria-label="Orders" data-number={number}>
      <div aria-live="polite">
        <h2>{title}</h2>
        <p class={seating.waiting ? "awaited" : undefined}>{text}</p>
      </div>
      <Proposal game={game} />
      {prompt && seating.chief && (
        <button
          type="button"
          class="hint"
          title="Ask what the computer would do (H)"
          onClick={() => game.planner.hint()}
        >
          Hint
        </button>
      )}
      {prompt && <Choices game={game} prompt={prompt} />}
      {seating.dice && <DiceForm key={number} game={game} wanted={seating.dice} />}
      {seating.waiting && <WhileWaiting game={game} />}
      {verdict && <Afterwards view={view} />}
      {(prompt || canUndo) && <Actions game={game} />}
    </section>
  );
}
