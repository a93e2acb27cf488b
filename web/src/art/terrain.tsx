import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Feature, Table } from "../wire";
import { contour, eased, scatter } from "./outline";
import { box, Copies, curve, line, oval, polygon, type Shape } from "./paint";

interface Props {
  feature: Feature;
  table: Table;
}

/** Things strewn over a feature: a drawing, its spacing and its disorder. */
type Strewn = readonly [readonly Shape[], number, number];

const LOBES = [
  [-8, -4],
  [1, -9],
  [9, -2],
  [5, 8],
  [-6, 7],
] as const;
const tree = (leaf: string, size: number): Shape[] => [
  oval("shadow", 6 * size, 8 * size, 17 * size),
  ...LOBES.map(([x, y]) => oval(`${leaf}-dark`, x * size, y * size, 10 * size)),
  ...LOBES.map(([x, y]) => oval(leaf, (x * 0.8 - 1.5) * size, (y * 0.8 - 2) * size, 7 * size)),
  ...LOBES.slice(0, 3).map(([x, y]) => oval(`${leaf}-light`, (x * 0.6 - 3) * size, (y * 0.7 - 3) * size, 3.8 * size)),
];
const ROCK = [
  oval("shadow", 2, 2.5, 7, 5),
  polygon("rock", -6, 1, -3, -4, 3, -5, 6, 0, 3, 4, -3, 4),
  polygon("rock-light", -6, 1, -3, -4, 3, -5, 1, 0),
  oval("rock", 11, 6, 2.4, 1.8),
];
const REEDS = [oval("pool", 8, 7, 13, 5), ...[-5, -2, 2, 5].map((x) => line("reed", x / 3, 2, x, Math.abs(x) - 10))];
const RIPPLE = [curve("ripple", -9, 0, -4.5, -3.5, 0, 0, 4.5, 3.5, 9, 0)];
const HOUSE = [
  box("shadow", 4, 5, 17, 12),
  box("tile", 0, 0, 16, 11),
  polygon("tile-light", -16, -11, 16, -11, 9, 0, -9, 0, -16, 11),
];
const TENT = [box("shadow", 2, 3, 9, 7), box("linen", 0, 0, 8, 6), box("shadow", 0, 3, 8, 3)];

/** For each look: how much its corners are eased, and what lies on it. Its colours are in terrain.css. */
const LOOKS: Record<string, { ease: number; strewn?: readonly Strewn[] }> = {
  rough: {
    ease: 50,
    strewn: [
      [ROCK, 44, 1],
      [tree("olive", 0.33), 57, 1],
    ],
  },
  grove: { ease: 40, strewn: [[tree("olive", 0.75), 42, 0.25]] },
  wood: {
    ease: 50,
    strewn: [
      [tree("leaf", 1), 36, 0.7],
      [tree("leaf", 0.9), 53, 0.9],
    ],
  },
  marsh: { ease: 50, strewn: [[REEDS, 36, 0.9]] },
  stream: { ease: 40, strewn: [[RIPPLE, 46, 1]] },
  river: { ease: 60, strewn: [[RIPPLE, 44, 1]] },
  sea: { ease: 70, strewn: [[RIPPLE, 52, 0.9]] },
  ford: { ease: 12, strewn: [[[oval("rock-light", 0, 0, 3.4, 2.6)], 14, 0.8]] },
  road: { ease: 40 },
  wall: { ease: 2 },
  trench: { ease: 4 },
  village: {
    ease: 20,
    strewn: [
      [tree("olive", 0.45), 70, 1],
      [HOUSE, 50, 0.35],
    ],
  },
  fort: { ease: 8, strewn: [[TENT, 38, 0]] },
};

/** Tiers like those of a model hill, each lit from the top left. */
function Hill({ feature, table }: Props) {
  const clip = useId();
  const tiers = (feature.look === "steep-hill" ? 5 : 3) + Math.min(feature.height, 2);
  const foot = eased(feature.outline, table, 90);
  const contours = Array.from({ length: tiers - 1 }, (_, i) => contour(feature.outline, (0.85 * (i + 1)) / tiers));
  const tier = (d: string): ComponentChildren => (
    <g key={d}>
      <path class="slope-shade far" d={d} transform="translate(7 9)" />
      <path class="slope-shade" d={d} transform="translate(3 4)" />
      <path class="slope" d={d} />
    </g>
  );
  return (
    <g class={`look-${feature.look}`}>
      <clipPath id={clip}>
        <path d={foot} />
      </clipPath>
      {tier(foot)}
      <g clip-path={`url(#${clip})`}>
        {contours.map((outline, i) => (
          <g key={i} class={`tier-${i + 1}`}>
            {tier(eased(outline, table, 90))}
          </g>
        ))}
      </g>
    </g>
  );
}

export const isHill = (feature: Feature): boolean => feature.look.endsWith("hill");

/** The ground that a feature covers. */
export function Floor({ feature, table }: Props) {
  if (isHill(feature)) return <Hill feature={feature} table={table} />;
  const d = eased(feature.outline, table, LOOKS[feature.look]?.ease ?? 20);
  return (
    <g class={`look-${feature.look}`}>
      <path class="verge" d={d} />
      <path class="floor" d={d} />
      <path class="rim" d={d} />
    </g>
  );
}

/** What stands on a feature. */
export function Scenery({ feature }: { feature: Feature }) {
  return (
    <>
      {LOOKS[feature.look]?.strewn?.map(([shapes, spacing, disorder]) => (
        <Copies key={spacing} of={shapes} at={scatter(feature.outline, spacing, disorder)} />
      ))}
    </>
  );
}
