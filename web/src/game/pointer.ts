import {
  bearing,
  bounds,
  cornersOf,
  distance,
  fromLocal,
  frontOf,
  inside,
  minus,
  pieceAt,
  turnBetween,
} from "../geometry";
import type { Piece, Point } from "../wire";
import type { Game, Tool } from "./game";
import type { Intent } from "./planner";

/** Lengths on the screen, in pixels. */
const SLACK = 6;
const KNOB_REACH = 13;

interface Gesture {
  /** Whether it keeps the pointer from panning the table. */
  readonly takes: boolean;
  drag?(to: Point): void;
  drop?(at: Point): void;
  click?(): void;
}

/** The two knobs that wheel the selection, each with the far corner about which it swings. */
export function knobsOf({ session, selection, camera }: Game): { at: Point; pivot: Point; facing: number }[] {
  const [part, other] = selection.parts.value;
  const front = part && !other && !part.every((piece) => piece.round) ? frontOf(part) : undefined;
  if (!front || !session.view.value.prompt?.moves) return [];
  const { left, right, facing } = front;
  const out = 11 * camera.pixel.value;
  return [
    { at: fromLocal({ ...left, facing }, { x: -out, y: -out }), pivot: right, facing },
    { at: fromLocal({ ...right, facing }, { x: out, y: -out }), pivot: left, facing },
  ];
}

export const knobAt = (game: Game, at: Point) =>
  knobsOf(game).find((knob) => distance(knob.at, at) < KNOB_REACH * game.camera.pixel.value);

export const pieceUnder = ({ session, camera }: Game, at: Point): Piece | undefined =>
  pieceAt(session.view.value.pieces, at, SLACK * camera.pixel.value);

/** Turns presses, drags and releases on the table into selections and intents. */
export class Pointer {
  private press: { gesture: Gesture; id: number; start: Point; dragged: boolean } | undefined;

  constructor(private readonly game: Game) {}

  taken = (): boolean => this.press?.gesture.takes ?? false;

  down = (event: PointerEvent): void => {
    if (this.press || event.button !== 0) {
      this.abandon();
      return;
    }
    this.game.session.playback.skip();
    this.game.stroke.value = null;
    this.game.pointer.value = this.game.camera.toTable(event);
    const gesture = this.gestureAt(this.game.pointer.value, event.shiftKey);
    this.press = { gesture, id: event.pointerId, start: { x: event.clientX, y: event.clientY }, dragged: false };
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  };

  move = (event: PointerEvent): void => {
    const at = this.game.camera.toTable(event);
    this.game.pointer.value = at;
    if (this.press?.id !== event.pointerId) return;
    this.press.dragged ||= distance(this.press.start, { x: event.clientX, y: event.clientY }) > SLACK;
    if (this.press.dragged) this.press.gesture.drag?.(at);
  };

  up = (event: PointerEvent): void => {
    if (this.press?.id !== event.pointerId) return;
    const { gesture, dragged } = this.press;
    this.press = undefined;
    if (dragged) gesture.drop?.(this.game.camera.toTable(event));
    else gesture.click?.();
  };

  abandon = (): void => {
    this.press = undefined;
    this.game.stroke.value = null;
    this.game.planner.rubOut();
  };

  private gestureAt(from: Point, shift: boolean): Gesture {
    const { selection, planner, tool } = this.game;
    if (tool.value === "tape") return this.stroking("tape", from);
    planner.cancel();
    const piece = pieceUnder(this.game, from);
    if (shift || tool.value === "box") return this.boxing(from, piece);
    const knob = knobAt(this.game, from);
    if (knob) {
      const turn = (to: Point) => turnBetween(bearing(knob.pivot, from), bearing(knob.pivot, to));
      return this.ordering((to) => ({ wish: selection.wish(null, turn(to)) }));
    }
    if (piece && selection.ready.value.has(piece.id)) return this.carrying(piece, from);
    const click = () => {
      const intent = piece && this.against(piece, null);
      if (intent?.order || intent?.wish) void planner.give(intent, true);
      else selection.set([]);
    };
    return { takes: false, click };
  }

  /** A piece that is not yet in hand is taken up with its group. A click on one that is picks it out. */
  private carrying(piece: Piece, from: Point): Gesture {
    const { selection } = this.game;
    const inHand = selection.ids.value.includes(piece.id);
    if (!inHand) selection.take(piece.id);
    const intentAt = (to: Point): Intent => {
      const [shift, under] = [minus(to, from), pieceUnder(this.game, to)];
      const aimed = under && this.against(under, shift);
      return aimed ?? { wish: selection.wish(shift, null) };
    };
    const click = () => {
      if (inHand && selection.ids.value.length > 1) selection.set([piece.id]);
      else selection.take(piece.id);
    };
    return { ...this.ordering(intentAt), click };
  }

  /** What the selection would do to a piece, if that is an enemy or the target of an offer. */
  private against(piece: Piece, shift: Point | null): Intent | undefined {
    const { selection, session } = this.game;
    const order = selection.offers.value.find((offer) => offer.target === piece.id)?.order;
    if (piece.side === session.view.value.seat) return order && { order };
    const several = selection.parts.value.length > 1;
    if (several && shift) return undefined;
    return { order, wish: selection.wish(shift, null, piece.id) };
  }

  private ordering(intentAt: (at: Point) => Intent): Gesture {
    const { planner } = this.game;
    return { takes: true, drag: (to) => planner.sketch(intentAt(to)), drop: (at) => void planner.give(intentAt(at)) };
  }

  private stroking(tool: Tool, from: Point): Gesture {
    const drag = (to: Point) => {
      this.game.stroke.value = { tool, from, to };
    };
    return { takes: true, drag };
  }

  private boxing(from: Point, piece: Piece | undefined): Gesture {
    const { selection, session, stroke, tool } = this.game;
    const drop = (to: Point) => {
      const box = cornersOf(bounds([from, to]));
      selection.set(session.view.value.pieces.filter((it) => inside(box, it)).map((it) => it.id));
      stroke.value = null;
      tool.value = "hand";
    };
    return { ...this.stroking("box", from), drop, click: () => piece && selection.toggle(piece.id) };
  }
}
