import { expect, test } from "vitest";
import { found } from "./outline";
import type { Section, Value } from "./wire";

const value = (...path: string[]): Value => ({
  path,
  text: "",
  origin: "ours",
  kind: "number",
  cells: ["1"],
  published: ["1"],
  options: [],
  condition: "",
});
const section = (id: string, keys: string[], parts: Section[] = []): Section => ({
  path: [id],
  text: "",
  origin: "ours",
  adds: "",
  own: false,
  columns: [],
  conditions: [],
  values: keys.map((key) => value(id, key)),
  parts,
});
const root = section(
  "",
  [],
  [section("charge", ["range", "halts"]), section("combat", ["charging", "veteran"]), section("rally", ["need"])],
);

test("a search finds other endings of a word, and puts single rules before whole chapters", () => {
  expect(found(root, "the Charge")?.parts.flatMap((part) => part.values.map(({ path }) => path.join(".")))).toEqual([
    "combat.charging",
    "charge.range",
    "charge.halts",
  ]);
});

test("no query keeps everything, and a stray one nothing", () => {
  expect(found(root, " ")).toBe(root);
  expect(found(root, "dragons")).toBeNull();
});
