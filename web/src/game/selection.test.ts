import { expect, test } from "vitest";
import { offer, piece, view } from "../samples";
import { Selection } from "./selection";
import { Session } from "./session";

function selection() {
  const pieces = ["left", "right", "tank", "wingman", "archer", "idle"].map((id, i) => piece(id, { x: i * 100 }));
  const groups = [
    { pieces: ["left", "right"], divisible: true },
    { pieces: ["tank", "wingman"], divisible: false },
  ];
  return new Selection(new Session(view(pieces, { groups, offers: [offer("shoot", ["archer"])] })));
}

test("a piece is taken with its group, and picked out only if the group divides", () => {
  const hand = selection();
  hand.take("right");
  expect(hand.ids.value).toEqual(["left", "right"]);
  hand.set(["right", "tank", "idle"]);
  expect(hand.ids.value).toEqual(["right", "tank", "wingman"]);
  hand.toggle("wingman");
  expect(hand.ids.value).toEqual(["right"]);
});

test("the next unit goes round every group and every piece with an offer", () => {
  const hand = selection();
  const visited = [1, 2, 3, 4].map(() => {
    hand.cycle(1);
    return hand.ids.value[0];
  });
  expect(visited).toEqual(["left", "tank", "archer", "left"]);
});

test("a wish moves the middle of what can be dragged", () => {
  const hand = selection();
  hand.set(["left", "right", "archer"]);
  expect(hand.wish({ x: 0, y: -30 }, -15)).toEqual({
    pieces: ["left", "right"],
    point: { x: 50, y: -30 },
    facing: 345,
    target: null,
  });
  expect(hand.offers.value.map((it) => it.label)).toEqual(["shoot"]);
});
