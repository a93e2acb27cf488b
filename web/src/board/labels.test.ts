import { expect, test } from "vitest";
import { piece } from "../samples";
import { labelsOf } from "./labels";

const base = (id: string, name: string, x: number, y = 0) => piece(id, { name, x, y, width: 60, depth: 30, bases: 1 });

test("bases of one name share a label until they scatter", () => {
  const line = (gap: number) => labelsOf([base("1", "Legion", 0), base("2", "Legion", gap)], 1);
  expect(line(60)).toMatchObject([{ text: "Legion", x: 30, y: 26 }]);
  expect(line(600)).toEqual([]);
});

test("a label never hides the rank behind", () => {
  expect(labelsOf([base("1", "Front", 0), base("2", "Rear", 0, 30)], 1).map((label) => label.text)).toEqual(["Rear"]);
});
