import { expect, test } from "vitest";
import { percent } from "./percent";

test("rounding never makes a chance look impossible or certain", () => {
  expect([0, 0.001, 0.504, 0.999, 1].map(percent)).toEqual(["0%", "<1%", "50%", ">99%", "100%"]);
});
