import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../api";
import { Ground } from "../art/Ground";
import { Stand } from "../art/Stand";
import { bounds, corners, middle, placed } from "../geometry";
import { useFetched } from "../ui/useFetched";
import type { Diorama } from "../wire";

const ASPECT = 1.6;

/** The part of the table that holds the armies, kept within its edges where it can be. */
function viewBox({ table, pieces }: Diorama): string {
  const armies =
    pieces.length > 0
      ? bounds(pieces.flatMap(corners), 70)
      : bounds([{ x: table.width / 2, y: table.depth / 2 }], table.width);
  const width = Math.min(table.width, table.depth * ASPECT, Math.max(armies.width, armies.height * ASPECT));
  const start = (centre: number, size: number, limit: number) => Math.min(Math.max(centre - size / 2, 0), limit - size);
  const { x, y } = middle(armies);
  return `${start(x, width, table.width)} ${start(y, width / ASPECT, table.depth)} ${width} ${width / ASPECT}`;
}

function Scene({ scenario }: { scenario: string }) {
  const { value: diorama } = useFetched(() => api.diorama(scenario), scenario);
  if (!diorama) return null;
  return (
    <svg viewBox={viewBox(diorama)} preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <Ground table={diorama.table} />
      {diorama.pieces.map((piece) => (
        <g key={piece.id} transform={placed(piece)}>
          <Stand piece={piece} />
        </g>
      ))}
    </svg>
  );
}

/** A scenario's table as it is first laid out, fetched when it scrolls into sight. */
export function Picture({ scenario }: { scenario: string }) {
  const frame = useRef<HTMLSpanElement>(null);
  const [seen, setSeen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => entries.some((it) => it.isIntersecting) && setSeen(true));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  return (
    <span ref={frame} class="picture">
      {seen && <Scene scenario={scenario} />}
    </span>
  );
}
