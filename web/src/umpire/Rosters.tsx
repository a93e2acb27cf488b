import { useState } from "preact/hooks";
import { fresh } from "./api";
import type { Draft, MatchView, Muster, Row } from "./wire";

function Troops({ row: { name, text, marks, boxes, crossed } }: { row: Row }) {
  return (
    <>
      <strong>{name}</strong> <small class="quiet">{text}</small>
      {marks.length > 0 && (
        <span class="marks">
          {marks.map((mark) => (
            <span key={mark}>{mark}</span>
          ))}
        </span>
      )}
      {boxes.length > 0 && (
        <span class="sheet-boxes">
          {boxes.map((box, i) => (i < crossed ? <s key={box}>{box}</s> : <span key={box}>{box}</span>))}
        </span>
      )}
    </>
  );
}

function Roster({ army, overrule }: { army: Muster; overrule: ((piece: string) => void) | undefined }) {
  return (
    <div class={`side-${army.side}`}>
      {army.meters.map(({ label, value, max, text }) => (
        <p key={label} class="gauge-line">
          <span>{label}</span> <strong>{text}</strong> <progress aria-label={label} value={value} max={max} />
        </p>
      ))}
      {overrule && (
        <p class="gauge-line">
          <small class="quiet">Tap a row to overrule it.</small>
          {army.overrulable && (
            <button type="button" onClick={() => overrule("")}>
              Army values
            </button>
          )}
        </p>
      )}
      <ul>
        {army.rows.map((row) => (
          <li key={row.id} class={row.present ? "" : "absent"} data-row={row.id}>
            {overrule ? (
              <button type="button" onClick={() => overrule(row.id)}>
                <Troops row={row} />
              </button>
            ) : (
              <div>
                <Troops row={row} />
              </div>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Rosters({ view: { armies, seat, waiting }, open }: { view: MatchView; open: (draft: Draft) => void }) {
  const [side, setSide] = useState(seat === "b" ? "b" : "a");
  const army = armies.find((each) => each.side === side);
  const overrule = (piece: string) => open(fresh("overrule", side, { piece }));
  return (
    <section class="pane rosters" aria-label="Rosters">
      <div class="chips sides">
        {armies.map((each) => (
          <button
            key={each.side}
            type="button"
            class={`side-${each.side}`}
            aria-pressed={each === army}
            onClick={() => setSide(each.side)}
          >
            {each.name}
            {each.solo && " (Acies)"}
          </button>
        ))}
      </div>
      {army && <Roster army={army} overrule={seat === "umpire" && !waiting ? overrule : undefined} />}
    </section>
  );
}
