import { expect, test } from "vitest";
import { piece } from "../samples";
import { figureOf } from "./figures";
import { basesOf, spotsOf } from "./ranks";

test("a short rear rank stands behind the middle of the front", () => {
  const unit = piece("unit", { width: 120, depth: 80, files: 3, ranks: 2, bases: 4 });
  expect(basesOf(unit)).toEqual([
    { x: -40, y: -20 },
    { x: 0, y: -20 },
    { x: 40, y: -20 },
    { x: 0, y: 20 },
  ]);
});

test("open order has fewer figures, and a figure of unknown name is still drawn", () => {
  const figures = (loose: boolean) => spotsOf(piece("unit", { loose }), figureOf("camel")).length;
  expect([figures(false), figures(true)]).toEqual([30, 20]);
});
