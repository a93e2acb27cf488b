import { expect, test } from "vitest";
import { closed, snapped } from "./shapes";

test("a stroke that overshoots its start is cut back to a ring", () => {
  const square = [
    { x: 0, y: 0 },
    { x: 10, y: 0 },
    { x: 10, y: 10 },
    { x: 0, y: 10 },
  ];
  expect(closed([...square, { x: 3, y: -3 }])).toEqual(square);
});

test("a block snaps beside a friend only if it is near and faces the same way", () => {
  const friend = { x: 100, y: 100, facing: 0, width: 80, depth: 40 };
  const block = { x: 163, y: 104, facing: 0, width: 40, depth: 40 };
  expect(snapped(block, [friend], 10)).toEqual({ x: 160, y: 100 });
  expect(snapped(block, [friend], 2)).toBe(block);
  expect(snapped(block, [{ ...friend, facing: 180 }], 10)).toBe(block);
});
