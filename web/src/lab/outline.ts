import type { Section, Value } from "./wire";
import { last } from "./words";

export const isChanged = ({ cells, published, origin }: Value): boolean =>
  origin === "house" && (published === null || cells.join("\n") !== published.join("\n"));

export const valuesOf = (section: Section): Value[] => [...section.values, ...section.parts.flatMap(valuesOf)];

/** Entries with the same plain keys, such as troop types, make the rows of one table. */
export function areAlike(parts: readonly Section[]): boolean {
  const keys = (part: Section) => part.values.map((value) => last(value.path)).join();
  const [first] = parts;
  return !!first && parts.length > 1 && parts.every((part) => part.parts.length === 0 && keys(part) === keys(first));
}

/** Takes the ending off, so that "charge" finds "charging". */
const stem = (word: string) => (word.length > 4 ? word.replace(/(ing|es|e|s)$/, "") : word);

/** What is left of a section when only the rules that match a word of the query are kept. */
export function found(section: Section, query: string): Section | null {
  const stems = query
    .toLowerCase()
    .split(/[^\p{L}\d]+/u)
    .filter((word) => word.length > 2 && word !== "the")
    .map(stem);
  const matches = ({ path, text }: Section | Value) =>
    stems.some((each) => `${last(path)} ${text}`.toLowerCase().includes(each));
  const prune = (part: Section): Section | null => {
    if (stems.length === 0 || matches(part)) return part;
    const values = part.values.filter(matches);
    const parts = part.parts.flatMap((each) => prune(each) ?? []);
    // A table is only ever changed as a whole.
    if (part.adds === "rows" && values.length + parts.length > 0) return part;
    return values.length + parts.length > 0 ? { ...part, values, parts } : null;
  };
  const left = prune(section);
  // The sections with fewest matches come first, so that one rule is not buried under a whole chapter.
  const size = (part: Section) => valuesOf(part).length;
  return left === section
    ? left
    : left && { ...left, parts: left.parts.toSorted((one, other) => size(one) - size(other)) };
}
