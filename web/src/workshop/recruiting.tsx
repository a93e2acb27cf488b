import type { Shop } from "./api";
import { at, type Doc, described, docsOf, parsed, renamed, textOf, type Value } from "./doc";
import type { Draft } from "./draft";
import { type Option, Select } from "./Fields";
import type { Outfit, Paper, Party, Recruit } from "./wire";

export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);
export const rolled = (list: Value): Party => ({ list: JSON.stringify(list), army: null });

export const briefly = (outfit: Outfit, unit: Doc): string =>
  described(
    unit,
    outfit.troops.map(({ key }) => key),
  );

export const offerOf = (outfit: Outfit, { doc, points }: Recruit): Option => ({
  id: doc,
  title: `${textOf(parsed(doc).name)}: ${briefly(outfit, parsed(doc))} (${points})`,
});

export const papersOf = (papers: readonly Paper[], kind: string, { outfit }: Shop): Option[] =>
  papers
    .filter((paper) => paper.kind === kind && paper.ruleset === outfit.id)
    .map(({ id, name }) => ({ id, title: name }));

/** Adds a unit or a leader to a list under a name of its own, and gives its path. */
export const enlist = (draft: Draft, path: string, entry: Doc): string =>
  draft.append(path, renamed(entry, docsOf(at(draft.doc.peek(), path))));

export function AddUnit({ outfit, onAdd }: { outfit: Outfit; onAdd: (unit: Doc) => void }) {
  const options = outfit.samples.map((doc) => ({ id: doc, title: textOf(parsed(doc).name) }));
  return <Select label="Add a unit" none="Add a unit…" options={options} onPick={(doc) => onAdd(parsed(doc))} />;
}
