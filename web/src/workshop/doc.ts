/** An army, a scenario or a collection, as its file would be in JSON. Numbers and flags may come as text. */
export type Value = string | number | readonly Value[] | Doc;
export interface Doc {
  readonly [key: string]: Value | undefined;
}
type Found = Value | undefined;

const isList = (value: Found): value is readonly Value[] => Array.isArray(value);

export const listOf = (value: Found): readonly Value[] => (isList(value) ? value : []);
export const docOf = (value: Found): Doc => (typeof value === "object" && !isList(value) ? value : {});
export const docsOf = (value: Found): Doc[] => listOf(value).map(docOf);
export const textOf = (value: Found): string => (typeof value === "object" ? "" : String(value ?? ""));
export const numberOf = (value: Found, otherwise = 0): number =>
  Number.isFinite(Number.parseFloat(textOf(value))) ? Number.parseFloat(textOf(value)) : otherwise;
export const parsed = (json: string): Doc => docOf(JSON.parse(json));

const child = (parent: Found, key: string): Found => (isList(parent) ? parent[Number(key)] : docOf(parent)[key]);

/** What lies at a path such as `sides.a.units.3`. */
export const at = (doc: Doc, path: string): Found => path.split(".").reduce<Found>(child, doc);

function changed(parent: Found, [key, ...rest]: string[], value: Found): Found {
  if (key === undefined) return value === "" ? undefined : value;
  const next = changed(child(parent, key), rest, value);
  if (isList(parent)) return next === undefined ? parent.toSpliced(Number(key), 1) : parent.with(Number(key), next);
  const entries = Object.entries({ ...docOf(parent), [key]: next }).filter(([, each]) => each !== undefined);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** A copy with a value at a path. An empty value is taken out, and so is a map that is left with nothing. */
export const withValue = (doc: Doc, path: string, value: Found): Doc => docOf(changed(doc, path.split("."), value));

export function without(doc: Doc, ...keys: string[]): Doc {
  return Object.fromEntries(Object.entries(doc).filter(([key]) => !keys.includes(key)));
}

/** The entry under a name that none of the others has. */
export function renamed(entry: Doc, others: readonly Doc[]): Doc {
  const taken = new Set(others.map((other) => textOf(other.name)));
  const own = textOf(entry.name);
  if (!taken.has(own) && !taken.has(`${own} 1`)) return entry;
  const stem = own.replace(/ \d+$/, "");
  let number = 2;
  while (taken.has(`${stem} ${number}`)) number++;
  return { ...entry, name: `${stem} ${number}` };
}

/** An id as a label. */
export const titled = (id: string): string => id.charAt(0).toUpperCase() + id.slice(1).replaceAll("-", " ");

/** A unit's values in a few words. */
export function described(unit: Doc, keys: readonly string[]): string {
  const words = keys.map((key) => {
    const value = textOf(unit[key]);
    if (!value || key === "name" || key === "figure") return "";
    if (key === "bases") return value === "1" ? "1 base" : `${value} bases`;
    if (value === "true" || value === "false") return value === "true" ? key : `no ${key}`;
    return /^\d+$/.test(value) ? `${key} ${value}` : value;
  });
  return words.filter(Boolean).join(", ").replaceAll("-", " ");
}
