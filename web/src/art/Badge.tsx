import type { Marker } from "../wire";

/** Each state has a shape of its own, so none is told by colour alone. */
const SYMBOLS: Record<string, string> = {
  shaken: "M-5.5 1.5-3-3-.8 3 1.3-3 3.3 3 5.5-1.5",
  disorder: "M-5-2l3-2.5M1-4.5l3.5 2M-4.5 2.5-1 4M2 4.5l2.5-3.5M-1.2-.7l2 .9",
  rout: "M-4-4.5 0-.8l4-3.7M-4 .8 0 4.5 4 .8",
  retire: "M0-5V5M-4 1l4 4 4-4",
  halt: "M-2.2-4v8M2.2-4v8",
  charge: "M-4 4.5 0 .8l4 3.7M-4-.8 0-4.5 4-.8",
  advance: "M0 5V-5M-4-1l4-4 4 4",
  hold: "M-3.4-3.4h6.8v6.8h-6.8z",
  skirmish: "M-2-5q8 5 0 10zM-5 0H5",
  hit: "M-3.5-3.5l7 7m0-7-7 7",
  pursuit: "M-4.5-4-.8 0l-3.7 4M.8-4 4.5 0 .8 4",
  moved: "M-4 .3l2.8 3L4-3.3",
  leader: "M-4.5 3.5v-6.5L-2 0 0-4.5 2 0l2.5-3v6.5z",
  column: "M-2-4h4M-2 0h4M-2 4h4",
  fury: "M1.5-5.5-3 .8h6L-1.5 5.5",
};
const UNKNOWN = "M0-4.5v5M0 4v.5";

export const badgeWidth = (marker: Marker): number => 18 + 6.5 * marker.label.length;

/** A marker as a token 18 units high, drawn from its left end. */
export function Badge({ marker }: { marker: Marker }) {
  return (
    <g class={`badge tone-${marker.tone}`}>
      <rect y="-9" width={badgeWidth(marker)} height="18" rx="9" />
      <path transform="translate(9)" d={SYMBOLS[marker.symbol] ?? UNKNOWN} />
      <text x="15" y="4">
        {marker.label}
      </text>
    </g>
  );
}
