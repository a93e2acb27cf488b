import { computed, signal } from "@preact/signals";
import { bounds, corners, cornersOf } from "../geometry";
import type { Point, View } from "../wire";
import { Camera } from "./camera";
import { Line } from "./line";
import { Planner } from "./planner";
import { Selection } from "./selection";
import { Session } from "./session";

const SPINS: Record<string, number> = { top: 180, left: -90, right: 90 };

/** What a drag does: give orders and pan, select in a box, or measure. */
export type Tool = "hand" | "box" | "tape";

export type DialogName = "help" | "briefing" | "menu" | "concede" | "draw" | "links" | "dice" | "standing";

/** The parts of a game in play, which every control shares. */
export class Game {
  readonly session: Session;
  readonly selection: Selection;
  readonly planner: Planner;
  readonly camera: Camera;
  readonly tool = signal<Tool>("hand");
  /** The line drawn by the box or the tape. */
  readonly stroke = signal<{ tool: Tool; from: Point; to: Point } | null>(null);
  /** Where the pointer is, while it is over the table. */
  readonly pointer = signal<Point | null>(null);
  /** The pieces that a line of the log or an offer under the pointer is about. */
  readonly mentioned = signal<readonly string[]>([]);
  readonly dialog = signal<DialogName | null>(null);
  /** The path of the rule that is being read. */
  readonly rule = signal<string | null>(null);
  /** Whether the ground that the selection cannot see is shaded. */
  readonly showsSight = signal(true);
  /** Whether a roll has been opened in the log. */
  readonly hasRead = signal(false);
  readonly line: Line;

  constructor(view: View) {
    this.session = new Session(view);
    this.line = new Line(this.session);
    this.selection = new Selection(this.session);
    this.planner = new Planner(this.session);
    this.camera = new Camera(
      computed(() => {
        const { sides, seat } = this.session.view.value;
        return SPINS[sides.find((side) => side.id === (this.session.seated.value || seat))?.edge ?? ""] ?? 0;
      }),
    );
  }

  showTable(): void {
    const { width, depth } = this.session.view.peek().table;
    this.camera.frame(cornersOf({ x: 0, y: 0, width, height: depth }));
  }

  showArmies(): void {
    const { pieces, prompt, table } = this.session.view.peek();
    const points = [...pieces.flatMap(corners), ...(prompt?.zone ?? [])];
    if (points.length === 0) this.showTable();
    else this.camera.frame(cornersOf(bounds(points, table.depth / 16)));
  }

  /** Brings into view the troops that a question or a roll is about. */
  showQuestion(): void {
    const { prompt, seating } = this.session.view.peek();
    const [first] = this.session.pieces(seating.dice?.pieces ?? prompt?.about ?? []);
    if (first) this.camera.reveal(first);
  }

  /** Selects the next group that can act and brings it into view. */
  visit(step: 1 | -1): void {
    this.planner.cancel();
    this.selection.cycle(step);
    const [first] = this.selection.pieces.value;
    if (first) this.camera.reveal(first);
  }

  /** Opens a dialog, or with null closes it. */
  open = (name: DialogName | null) => (): void => {
    this.dialog.value = name;
  };

  toggleSight(): void {
    this.showsSight.value = !this.showsSight.value;
  }

  toggleTool(tool: Tool): void {
    this.tool.value = this.tool.value === tool ? "hand" : tool;
    this.stroke.value = null;
  }
}
