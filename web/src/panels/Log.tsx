import { Fragment } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Game } from "../game/game";
import type { LogEntry } from "../wire";
import { withSubject } from "./subject";
import { Dice, Tally } from "./Tally";

const PAGE = 120;

function Entry({ game, entry }: { game: Game; entry: LogEntry }) {
  const { text, roll, side, pieces } = entry;
  const [open, setOpen] = useState(false);
  const line = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (!open) return;
    line.current?.scrollIntoView({ block: "nearest" });
    game.hasRead.value = true;
  }, [open]);
  const mention = (ids: readonly string[]) => () => {
    game.mentioned.value = ids;
  };
  return (
    <li
      ref={line}
      class={`entry side-${side} ${!roll && entry.moves.length > 0 ? "march" : ""}`}
      onPointerEnter={mention(pieces)}
      onPointerLeave={mention([])}
    >
      {roll ? (
        <details class="roll" onToggle={(event) => setOpen(event.currentTarget.open)}>
          <summary>
            <Dice lines={roll.lines} />
            {withSubject(text, roll.lines)}
          </summary>
          {open && (
            <div class="reckoning">
              <strong>{roll.title}</strong>
              <Tally
                lines={roll.lines}
                onRule={(path) => {
                  game.rule.value = path;
                }}
              />
              <p>{roll.outcome}</p>
            </div>
          )}
        </details>
      ) : (
        text
      )}
    </li>
  );
}

/** All that has happened, the latest last. A roll opens to show its reckoning. */
export function Log({ game, unseen }: { game: Game; unseen: boolean }) {
  const { settled, canUndo } = game.session.view.value;
  const [length, setLength] = useState(PAGE);
  const log = game.session.log.value.filter((entry) => entry.text);
  const shown = log.slice(-length);
  return (
    <section class={unseen ? "unseen" : "log"} role="log" aria-label="The battle so far" tabIndex={unseen ? -1 : 0}>
      <ol>
        {log.length === 0 && <li class="quiet">Every move and roll will be written here.</li>}
        {log.length > length && (
          <li>
            <button type="button" onClick={() => setLength(length + PAGE)}>
              Show earlier
            </button>
          </li>
        )}
        {shown.map((entry, i) => (
          <Fragment key={entry.index}>
            {entry.turn > 0 && entry.turn !== shown[i - 1]?.turn && <li class="turn-mark">Turn {entry.turn}</li>}
            {canUndo && entry.index >= settled && (shown[i - 1]?.index ?? -1) < settled && (
              <li class="undo-mark">Undo goes back to here</li>
            )}
            <Entry game={game} entry={entry} />
          </Fragment>
        ))}
      </ol>
    </section>
  );
}
