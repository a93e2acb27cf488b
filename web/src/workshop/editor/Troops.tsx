import { useMemo } from "preact/hooks";
import { Ground } from "../../art/Ground";
import { Stand } from "../../art/Stand";
import { pathOf, placed } from "../../geometry";
import type { Table } from "../../wire";
import type { Placed, Sketch } from "../wire";

/** Drawn again only when the ground itself has changed. */
export function Scenery({ table }: { table: Table }) {
  return useMemo(() => <Ground table={table} />, [JSON.stringify(table)]);
}

export function Zones({ sketch }: { sketch: Sketch }) {
  return (
    <>
      {sketch.zones.map((zone, i) => (
        <path key={i} class={`deployment side-${"ab"[i]}`} d={pathOf(zone.outline)} />
      ))}
    </>
  );
}

export function Pieces({ entry }: { entry: Placed }) {
  return useMemo(
    () => (
      <>
        {entry.pieces.map((piece) => (
          <g key={piece.id} transform={placed(piece)}>
            <Stand piece={piece} />
          </g>
        ))}
      </>
    ),
    [entry],
  );
}

/** A whole table, to be looked at. */
export function Miniature({ sketch }: { sketch: Sketch | undefined }) {
  const table = sketch?.table;
  return (
    <svg
      class="miniature"
      role="img"
      aria-label="The table"
      viewBox={table ? `0 0 ${table.width} ${table.depth}` : "0 0 3 2"}
    >
      {table && <Scenery table={table} />}
      {sketch && <Zones sketch={sketch} />}
      {sketch?.entries.map((entry, i) => (
        <Pieces key={i} entry={entry} />
      ))}
    </svg>
  );
}
