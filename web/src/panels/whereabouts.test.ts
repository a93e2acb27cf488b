import { expect, test } from "vitest";
import { piece, view } from "../samples";
import { whereabouts } from "./whereabouts";

test("the nearest enemy is placed by the clock, from the way the piece faces", () => {
  const own = piece("Spartans", { facing: 90 });
  const enemies = [piece("Medes", { side: "b", y: -254 }), piece("Sakae", { side: "b", x: 600 })];
  expect(whereabouts(own, view([own, ...enemies]))).toBe(
    "Spartans. Nearest enemy: Medes, 10 in centre to centre, at 9 o'clock.",
  );
});
