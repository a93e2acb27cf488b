import { type ReadonlySignal, signal } from "@preact/signals";
import { select } from "d3-selection";
import { zoom, zoomIdentity } from "d3-zoom";
import { bounds, middle, minus, plus, rotate, times } from "../geometry";
import type { Point } from "../wire";

const MARGIN = 44;
const CARD = { width: 300, height: 270 };
const PLACES = ["bottom right", "top right", "bottom left", "top left", "middle right", "middle left"];

/** Where the table lies on the screen. Panning and zooming by mouse, wheel and touch are d3-zoom's. */
export class Camera {
  readonly transform = signal(zoomIdentity);
  /** Millimetres of table to a pixel. It waits for a zoom to end, so that labels are not laid out on each frame. */
  readonly pixel = signal(1);
  readonly moving = signal(false);
  private readonly behaviour = zoom<HTMLElement, unknown>().scaleExtent([0.1, 6]).clickDistance(4);
  private stage: HTMLElement = document.body;

  /** @param spin the degrees by which the table is turned to bring the player's own edge to the bottom */
  constructor(readonly spin: ReadonlySignal<number>) {}

  /** @param taken whether another gesture has the pointer */
  attach(stage: HTMLElement, taken: () => boolean): void {
    this.stage = stage;
    this.behaviour
      .filter((event: MouseEvent) => event.type === "wheel" || !taken())
      .on("zoom", (event) => {
        this.moving.value = Boolean(event.sourceEvent);
        this.transform.value = event.transform;
      })
      .on("end", () => {
        this.moving.value = false;
        this.pixel.value = 1 / this.transform.peek().k;
      });
    select(stage).call(this.behaviour).on("dblclick.zoom", null);
  }

  toScreen(point: Point): Point {
    const { k, x, y } = this.transform.value;
    return plus(times(rotate(point, this.spin.value), k), { x, y });
  }

  toTable({ clientX, clientY }: MouseEvent): Point {
    const [{ left, top }, transform] = [this.stage.getBoundingClientRect(), this.transform.value];
    const onStage = { x: clientX - left, y: clientY - top };
    return rotate(times(minus(onStage, transform), 1 / transform.k), -this.spin.value);
  }

  isOnLeft(point: Point): boolean {
    return this.toScreen(point).x < this.stage.clientWidth / 2;
  }

  /** The place at the stage's edge, such as "top left", in which a card would hide the fewest of these points. */
  clearestPlace(points: readonly Point[]): string {
    const { clientWidth: width, clientHeight: height } = this.stage;
    const onStage = points.map((point) => this.toScreen(point));
    const hidden = (place: string) =>
      onStage.filter(({ x, y }) => {
        const across = place.includes("left") ? x - MARGIN : width - x;
        const down = place.includes("middle") ? 2 * Math.abs(y - height / 2) : place.includes("top") ? y : height - y;
        return across < CARD.width && down < CARD.height;
      }).length;
    return PLACES.reduce((best, place) => (hidden(place) < hidden(best) ? place : best));
  }

  /** A place on the stage for the foot of a note about these points, kept clear of the stage's edges. */
  above(points: readonly Point[]): { left: number; top: number } {
    const { clientWidth: width, clientHeight: height } = this.stage;
    const box = bounds(
      points.length > 0 ? points.map((point) => this.toScreen(point)) : [{ x: width / 2, y: height / 2 }],
    );
    const within = (at: number, from: number, to: number) => Math.max(from, Math.min(at, to));
    return {
      left: within(middle(box).x, CARD.width / 2, width - CARD.width / 2),
      top: within(box.y - 12, 3 * MARGIN, height - MARGIN),
    };
  }

  /** Fills the stage with these points. */
  frame(points: readonly Point[]): void {
    const box = bounds(points.map((point) => rotate(point, this.spin.peek())));
    const { clientWidth: width, clientHeight: height } = this.stage;
    const k = Math.max(0.1, Math.min((width - MARGIN) / box.width, (height - MARGIN) / box.height, 2));
    const { x, y } = minus({ x: width / 2, y: height / 2 }, times(middle(box), k));
    this.behaviour.transform(select(this.stage), zoomIdentity.translate(x, y).scale(k));
  }

  /** Brings a point that is out of view to the middle. */
  reveal(point: Point): void {
    const { x, y } = this.toScreen(point);
    const lack = (at: number, size: number) => (at > MARGIN && at < size - MARGIN ? 0 : size / 2 - at);
    this.pan({ x: lack(x, this.stage.clientWidth), y: lack(y, this.stage.clientHeight) });
  }

  pan(pixels: Point): void {
    const { x, y } = times(pixels, 1 / this.transform.peek().k);
    this.behaviour.translateBy(select(this.stage), x, y);
  }

  magnify(factor: number): void {
    this.behaviour.scaleBy(select(this.stage), factor);
  }
}
