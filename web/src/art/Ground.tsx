import { useId } from "preact/hooks";
import { cornersOf } from "../geometry";
import type { Table } from "../wire";
import { scatter } from "./outline";
import { Copies, line, oval } from "./paint";
import { Floor, isHill, Scenery } from "./terrain";

const TUFT = [-3, 0, 3].map((x) => line("tuft", x / 3, 0, x, Math.abs(x) / 2 - 5));
const PEBBLES = [oval("pebble", 0, 0, 1.8, 1.3), oval("pebble", 5, 3, 1.1)];

/** The table with its terrain. */
export function Ground({ table }: { table: Table }) {
  const clip = useId();
  const whole = { x: 0, y: 0, width: table.width, height: table.depth };
  const [hills, flats] = [table.features.filter(isHill), table.features.filter((feature) => !isHill(feature))];
  return (
    <g class={`soil-${table.soil}`} clip-path={`url(#${clip})`}>
      <clipPath id={clip}>
        <rect {...whole} />
      </clipPath>
      <rect class="soil" {...whole} />
      {hills.map((feature, i) => (
        <Floor key={i} feature={feature} table={table} />
      ))}
      <Copies of={TUFT} at={scatter(cornersOf(whole), 75, 1.6)} />
      <Copies of={PEBBLES} at={scatter(cornersOf(whole), 130, 1.6)} />
      {flats.map((feature, i) => (
        <Floor key={i} feature={feature} table={table} />
      ))}
      <rect fill="url(#flock)" {...whole} />
      {flats.map((feature, i) => (
        <Scenery key={i} feature={feature} />
      ))}
    </g>
  );
}
