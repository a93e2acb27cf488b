import { useState } from "preact/hooks";
import { api } from "../api";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { HOME, replayLink } from "../ui/route";
import type { View } from "../wire";

export function headline({ verdict, sides, seat, seating }: View): string {
  const winner = sides.find((side) => side.id === verdict?.winner);
  if (!winner) return "A drawn battle";
  if (seating.hotSeat || !seat) return `Victory: ${winner.name}`;
  return winner.id === seat ? "Victory" : "Defeat";
}

export function Afterwards({ view: { id, seating } }: { view: View }) {
  return (
    <div class="actions afterwards">
      <a class="button" href={replayLink(id)}>
        <Icon icon="play" /> Replay
      </a>
      <a class="button" href={api.file(id, "report.html")} target="_blank" rel="noreferrer">
        <Icon icon="report" /> Battle report
      </a>
      {seating.host && (
        <a class="button primary" href={HOME}>
          Another battle
        </a>
      )}
    </div>
  );
}

export function Ending({ view }: { view: View }) {
  const [read, setRead] = useState(false);
  if (read) return null;
  return (
    <Dialog title={headline(view)} kind="verdict" onClose={() => setRead(true)}>
      <p>{view.verdict?.text}</p>
      <div class="scores">
        {view.sides.map(({ id, name, gauges }) => (
          <dl key={id} class={`army side-${id}`}>
            <dt>
              <strong>{name}</strong>
            </dt>
            {gauges.map(({ label, text }) => (
              <dd key={label}>
                <span class="quiet">{label}</span> {text}
              </dd>
            ))}
          </dl>
        ))}
      </div>
      <Afterwards view={view} />
    </Dialog>
  );
}
