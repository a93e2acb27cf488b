import { expect, test } from "vitest";
import { bearing, frontOf, inside, pieceAt, turnBetween } from "./geometry";
import { piece } from "./samples";

test("facings run clockwise from up", () => {
  expect(bearing({ x: 0, y: 0 }, { x: 0, y: -5 })).toBe(0);
  expect(bearing({ x: 0, y: 0 }, { x: 5, y: 0 })).toBe(90);
});

test("a turn goes the short way round", () => {
  expect(turnBetween(350, 10)).toBe(20);
  expect(turnBetween(730, 350)).toBe(-20);
});

test("a turned piece is hit where it stands, and a general before the unit under him", () => {
  const pieces = [piece("unit", { facing: 90 }), piece("general", { width: 30, depth: 30 })];
  expect(pieceAt(pieces, { x: 0, y: 90 }, 5)?.id).toBe("unit");
  expect(pieceAt(pieces, { x: 90, y: 0 }, 5)).toBeUndefined();
  expect(pieceAt(pieces, { x: 0, y: 0 }, 5)?.id).toBe("general");
});

test("a line's front runs from its own left to its own right", () => {
  const front = frontOf([piece("a", { facing: 180 }), piece("b", { x: 200, facing: 180 })]);
  expect(front?.left).toEqual({ x: expect.closeTo(300), y: expect.closeTo(20) });
  expect(front?.right).toEqual({ x: expect.closeTo(-100), y: expect.closeTo(20) });
});

test("the hollow of a bent outline is outside it", () => {
  const bent = [
    [0, 0],
    [10, 0],
    [10, 4],
    [4, 4],
    [4, 10],
    [0, 10],
  ].map(([x = 0, y = 0]) => ({ x, y }));
  expect(inside(bent, { x: 2, y: 8 })).toBe(true);
  expect(inside(bent, { x: 8, y: 8 })).toBe(false);
});
