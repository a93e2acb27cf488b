import type { Line } from "../wire";

/** Leads the words for a roll with the one unit that makes it, unless they name it already. */
export function withSubject(words: string, lines: readonly Line[]): string {
  const [who, other] = new Set(lines.map((line) => line.who).filter(Boolean));
  return who && !other && !words.includes(who) ? `${who} · ${words}` : words;
}
