import { expect, test } from "vitest";
import { at, renamed, withValue } from "./doc";

test("a value is set deep in a copy", () => {
  const doc = { sides: { a: { units: [{ name: "Horse" }] } } };
  expect(at(withValue(doc, "sides.a.units.0.bases", 3), "sides.a.units.0")).toEqual({ name: "Horse", bases: 3 });
  expect(at(doc, "sides.a.units.0.bases")).toBeUndefined();
});

test("an emptied value takes its empty maps with it", () => {
  const doc = withValue({ title: "T" }, "rules.bases.foot", "30");
  expect(withValue(doc, "rules.bases.foot", "")).toEqual({ title: "T" });
});

test("a copy gets the next free number", () => {
  expect(renamed({ name: "Legion 1" }, [{ name: "Legion 1" }, { name: "Legion 2" }]).name).toBe("Legion 3");
  expect(renamed({ name: "Horse" }, [{ name: "Legion" }]).name).toBe("Horse");
});
