import { batch, computed, type Signal, signal } from "@preact/signals";
import { api, HUMAN, Refusal, reasonOf } from "../api";
import type { LogEntry, Order, Piece, Preview, View, Wish } from "../wire";
import { Playback } from "./playback";

/** One game as the server last showed it, and the requests that change it. */
export class Session {
  readonly view: Signal<View>;
  readonly log: Signal<readonly LogEntry[]>;
  readonly notice = signal<string | null>(null);
  readonly playback = new Playback();
  /** How much work waits on the server. */
  readonly pending = signal(0);
  /** The seat of whoever is at the screen. In a hot-seat game it lags until the screen is handed over. */
  readonly seated: Signal<string>;
  readonly hotSeat: boolean;
  private readonly byId = computed(() => new Map(this.view.value.pieces.map((piece) => [piece.id, piece])));

  constructor(view: View) {
    this.view = signal(view);
    this.log = signal(view.log);
    this.hotSeat = view.sides.every((side) => side.player === HUMAN);
    this.seated = signal(this.hotSeat && view.prompt ? "" : view.seat);
  }

  pieces(ids: readonly string[]): Piece[] {
    return ids.flatMap((id) => this.byId.value.get(id) ?? []);
  }

  preview(order: Order | null, wish: Wish | null): Promise<Preview> {
    const { id, number } = this.view.peek();
    return api.preview(id, { number, order, wish });
  }

  hint(): Promise<Preview> {
    const { id, number } = this.view.peek();
    return api.hint(id, { number });
  }

  commit = (order: Order) => this.change((id, since, number) => api.commit(id, since, { number, order }));
  undo = () => this.change((id, since, number) => api.undo(id, since, { number }));
  concede = () => this.change((id, since, number) => api.concede(id, since, { number }));

  /** Does some work with the server. A failure becomes the notice, and a stale view is brought up to date. */
  async attempt(work: () => Promise<void>): Promise<void> {
    this.pending.value = this.pending.peek() + 1;
    try {
      await work();
    } catch (error) {
      // The game may have been undone in another window, so the whole log is read again.
      if (error instanceof Refusal && error.stale) await this.attempt(() => this.change((id) => api.view(id, 0)));
      this.notice.value = reasonOf(error);
    } finally {
      this.pending.value--;
    }
  }

  private async change(request: (id: string, since: number, number: number) => Promise<View>): Promise<undefined> {
    const [before, known] = [this.view.peek(), this.log.peek()];
    // Two seats at one screen each have a log of their own.
    const view = await request(before.id, this.hotSeat ? 0 : known.length, before.number);
    const log = [...known.slice(0, view.logStart), ...view.log];
    batch(() => {
      this.playback.play(before.pieces, log.slice(known.length));
      this.view.value = view;
      this.log.value = log;
      this.notice.value = null;
    });
  }
}
