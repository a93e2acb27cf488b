import { api } from "../../api";
import { Players } from "../../home/Setup";
import { Dialog } from "../../ui/Dialog";
import { useFetched } from "../../ui/useFetched";
import type { Shop } from "../api";
import type { Doc } from "../doc";
import { nameOf } from "../draft";
import { Problems } from "../Fields";
import type { Balance, Sketch } from "../wire";

interface Props {
  doc: Doc;
  shop: Shop;
  sketch: Sketch;
  sides: readonly string[];
  onClose: () => void;
}

const percent = (share: number): string => `${Math.round(100 * share)}%`;

function verdict({ a, b }: Balance, sides: readonly string[]): string {
  const [ahead, behind, name] = a.share > b.share ? [a, b, sides[0]] : [b, a, sides[1]];
  if (ahead.low <= behind.high) return "Neither side is clearly ahead.";
  return ahead.share - behind.share > 0.4 ? `It strongly favours ${name}.` : `It leans toward ${name}.`;
}

export function BalanceDialog({ doc, shop, sides, onClose }: Props) {
  const { value: balance, problem } = useFetched(() => shop.api.balance(doc), doc);
  const rows = balance && [
    { name: sides[0], paint: "side-a", ...balance.a },
    { name: "Drawn", paint: "", ...balance.draw },
    { name: sides[1], paint: "side-b", ...balance.b },
  ];
  return (
    <Dialog title="Balance" onClose={onClose}>
      {!balance && !problem && <p role="status">The bots are fighting it out…</p>}
      <Problems text={problem} />
      {balance && (
        <>
          <p>{verdict(balance, sides)}</p>
          <ul class="balance">
            {rows?.map(({ name, paint, share, low, high }) => (
              <li key={paint} class={paint}>
                {name}
                <span>
                  <b>{percent(share)}</b>{" "}
                  <span class="quiet">
                    ({percent(low)} to {percent(high)})
                  </span>
                </span>
                <i style={{ width: percent(share) }} />
              </li>
            ))}
          </ul>
          <p class="quiet">
            From {balance.battles} battles between two drill bots, of {balance.turns.toFixed(1)} turns on average. The
            ranges are 95% intervals. People may play it quite differently.
          </p>
        </>
      )}
    </Dialog>
  );
}

export function FightDialog({ doc, shop, sketch, sides, onClose }: Props) {
  const { value: catalog, problem } = useFetched(api.catalog, null);
  const battle = { source: sketch.yaml, houseRules: shop.houseRules || null };
  return (
    <Dialog title={nameOf(doc)} onClose={onClose}>
      {catalog ? <Players bots={catalog.bots} sides={sides} battle={battle} /> : <Problems text={problem} />}
    </Dialog>
  );
}
