import { ORIGIN, plus, rotate, times } from "../geometry";
import type { Point } from "../wire";
import type { Game } from "./game";

const PAN_PIXELS = 80;
const WHEEL_DEGREES = 15;
const ARROWS: Record<string, Point> = {
  arrowup: { x: 0, y: -1 },
  arrowdown: { x: 0, y: 1 },
  arrowleft: { x: -1, y: 0 },
  arrowright: { x: 1, y: 0 },
};

/** Plays by keys. Arrows, Q and E steer a ghost, which Enter then orders. */
export class Keyboard {
  private steer: { shift: Point | null; turn: number | null } | undefined;

  constructor(
    private readonly game: Game,
    private readonly stage: HTMLElement,
    private readonly letGo: () => void,
  ) {}

  /** Forgets the ghost, as when the selection or the view changes. */
  reset(): void {
    this.steer = undefined;
  }

  press = (event: KeyboardEvent): void => {
    const key = event.key.toLowerCase();
    const from = event.target as Element;
    if (from.closest("input, select, textarea") || document.querySelector("dialog[open]") || event.altKey) return;
    if ((event.ctrlKey || event.metaKey) && key !== "z") return;
    if (from.closest("button, a, summary, .sidebar") && (key === "enter" || key in ARROWS)) return;
    const action = this.actionFor(key, event.shiftKey);
    if (!action) return;
    event.preventDefault();
    this.game.session.playback.skip();
    this.stage.focus();
    action();
  };

  private actionFor(key: string, shift: boolean): (() => void) | undefined {
    const { game } = this;
    const arrow = ARROWS[key];
    if (arrow) return () => this.push(arrow, shift ? 0.25 : 1);
    const actions: Record<string, () => void> = {
      n: () => game.visit(shift ? -1 : 1),
      p: () => game.selection.cycleWithin(),
      a: () => game.selection.set([...game.selection.ready.value]),
      q: () => this.nudge(null, -WHEEL_DEGREES / (shift ? 3 : 1)),
      e: () => this.nudge(null, WHEEL_DEGREES / (shift ? 3 : 1)),
      enter: () => this.accept(),
      escape: () => this.backOut(),
      z: () => void game.planner.undo(),
      h: () => void game.planner.hint(),
      t: () => game.toggleTool("tape"),
      f: () => game.showArmies(),
      "0": () => game.showTable(),
      "+": () => game.camera.magnify(1.3),
      "=": () => game.camera.magnify(1.3),
      "-": () => game.camera.magnify(1 / 1.3),
      v: () => game.toggleSight(),
      "?": game.open("help"),
    };
    return actions[key];
  }

  private push(arrow: Point, share: number): void {
    const { selection, camera, session } = this.game;
    if (selection.parts.value.length === 0) camera.pan(times(arrow, -PAN_PIXELS * share));
    else this.nudge(times(rotate(arrow, -camera.spin.value), session.view.value.table.unit.mm * share), null);
  }

  private nudge(by: Point | null, degrees: number | null): void {
    const { selection, planner } = this.game;
    const { shift = null, turn = null } = this.steer ?? {};
    this.steer = { shift: by ? plus(shift ?? ORIGIN, by) : shift, turn: degrees ? (turn ?? 0) + degrees : turn };
    if (planner.plan.value?.held) planner.cancel();
    planner.sketch({ wish: selection.wish(this.steer.shift, this.steer.turn) });
  }

  private accept(): void {
    const { selection, planner } = this.game;
    if (planner.plan.value?.held) void planner.confirm();
    else if (this.steer) void planner.give({ wish: selection.wish(this.steer.shift, this.steer.turn) });
    this.reset();
  }

  private backOut(): void {
    const { selection, planner, tool } = this.game;
    if (!planner.plan.value && tool.value === "hand") selection.set([]);
    planner.cancel();
    tool.value = "hand";
    this.letGo();
    this.reset();
  }
}
