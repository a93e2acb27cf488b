import type { Game } from "../game/game";

export interface Lesson {
  readonly id: string;
  readonly title: string;
  readonly text: string;
  /** Whether it can be tried now. */
  readonly fits: (game: Game) => boolean;
  /** Whether the player has just done it. */
  readonly shown: (game: Game) => boolean;
}

const moving = ({ session }: Game) => Boolean(session.view.value.prompt?.moves);
const lastOrder = ({ session }: Game) => session.given.value;

export const LESSONS: readonly Lesson[] = [
  {
    id: "look",
    title: "Look around",
    text: "Drag the ground to pan, and scroll or pinch to zoom. Point at any troops or terrain to read about them.",
    fits: moving,
    shown: ({ camera, selection }) => camera.moving.value || selection.ids.value.length > 0,
  },
  {
    id: "move",
    title: "Move",
    text: "Troops edged in white can act. Drag a unit towards the enemy: its ghost stops where the rules do.",
    fits: moving,
    shown: (game) => Boolean(lastOrder(game)?.legs.length),
  },
  {
    id: "wheel",
    title: "Wheel",
    text: "Click another unit, then drag one of the yellow knobs at its front corners. Undo (Z) takes any move back.",
    fits: moving,
    shown: (game) => {
      const legs = lastOrder(game)?.legs ?? [];
      return legs.length > 0 && legs.every((leg) => leg.kind !== "go");
    },
  },
  {
    id: "several",
    title: "Move a line",
    text: "Shift-drag a box round several units, or press A for all. Then drag any of them, and the rest keep station.",
    fits: moving,
    shown: (game) => Boolean(lastOrder(game)?.then.length),
  },
  {
    id: "attack",
    title: "Attack",
    text: "Select a unit, and yellow sights mark what it can reach. Drag it on to one: you see the odds before you commit.",
    fits: ({ session }) =>
      Boolean(
        session.view.value.prompt?.offers.some((offer) => offer.target && ["attack", "shoot"].includes(offer.aim)),
      ),
    shown: ({ planner }) => Boolean(planner.plan.value?.held && planner.plan.value.forecasts.length > 0),
  },
  {
    id: "done",
    title: "End the phase",
    text: "The panel beside the table always says what comes next. When you have finished a phase, end it with the large button there.",
    fits: moving,
    shown: (game) => lastOrder(game)?.verb === "done",
  },
  {
    id: "read",
    title: "Read a roll",
    text: "Click a roll in the log to see its dice and modifiers. Click any of those to open its rule.",
    fits: ({ session }) => session.log.value.some((entry) => entry.roll && entry.pieces.length > 0),
    shown: ({ hasRead }) => hasRead.value,
  },
  {
    id: "win",
    title: "Win",
    text: "The bars at the top show how near each army is to breaking. Break theirs first. Hint shows what the computer would do.",
    fits: moving,
    shown: () => false,
  },
];
