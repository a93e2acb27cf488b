import { batch, computed, type Signal, signal } from "@preact/signals";
import { api, Refusal, reasonOf } from "../api";
import type { LogEntry, Order, Piece, Preview, Side, Standing, View, Wish } from "../wire";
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
  /** The last order given from this screen. */
  readonly given = signal<Order | null>(null);
  private readonly byId = computed(() => new Map(this.view.value.pieces.map((piece) => [piece.id, piece])));
  private queue: Promise<unknown> = Promise.resolve();

  constructor(view: View) {
    this.view = signal(view);
    this.log = signal(view.log);
    this.seated = signal(view.seating.hotSeat && view.prompt ? "" : view.seat);
  }

  pieces(ids: readonly string[]): Piece[] {
    return ids.flatMap((id) => this.byId.value.get(id) ?? []);
  }

  side(id: string | null): Side | undefined {
    return this.view.value.sides.find((side) => side.id === id);
  }

  preview(order: Order | null, wish: Wish | null): Promise<Preview> {
    const { id, number } = this.view.peek();
    return api.preview(id, { number, order, wish });
  }

  hint(): Promise<Preview> {
    const { id, number } = this.view.peek();
    return api.hint(id, { number });
  }

  commit = async (order: Order): Promise<undefined> => {
    await this.ask("commit", { order });
    this.given.value = order;
  };
  undo = () => this.ask("undo", {});
  concede = () => this.ask("concede", {});
  move = (kind: "draw" | "real-dice" | "seeded-dice" | "accept" | "decline") => this.ask("motion", { kind });
  roll = (faces: readonly number[]) => this.ask("dice", { faces });
  stand = (answers: readonly Standing[]) => this.change((id, since) => api.change(id, "standing", since, { answers }));
  revisit = (entries: number) => this.change((id, since) => api.past(id, entries, since));

  /** Fetches the view, unless by then it is the one of this number. */
  catchUp(number?: number): Promise<undefined> {
    return this.change(async (id, since) => (this.view.peek().number === number ? undefined : api.view(id, since)));
  }

  /** Does some work with the server. A failure becomes the notice, and a stale view is brought up to date. */
  async attempt(work: () => Promise<unknown>): Promise<void> {
    this.pending.value = this.pending.peek() + 1;
    try {
      await work();
    } catch (error) {
      if (error instanceof Refusal && error.stale) await this.attempt(() => this.catchUp());
      this.notice.value = reasonOf(error);
    } finally {
      this.pending.value--;
    }
  }

  /** The number is that of the view in which the player acted, whatever has arrived by the time it is sent. */
  private ask(route: string, body: object): Promise<undefined> {
    const { number } = this.view.peek();
    return this.change((id, since) => api.change(id, route, since, { number, ...body }));
  }

  /** Views are asked for one after another, so that each continues the log of the last. */
  private change(request: (id: string, since: number) => Promise<View | undefined>): Promise<undefined> {
    const done = this.queue.then(async (): Promise<undefined> => {
      const { id, settled } = this.view.peek();
      const view = await request(id, settled);
      if (view) this.show(view);
    });
    this.queue = done.catch(() => undefined);
    return done;
  }

  private show(view: View): void {
    const [before, known] = [this.view.peek(), this.log.peek()];
    const same = (entry: LogEntry) => JSON.stringify(entry) === JSON.stringify(known[entry.index]);
    const fresh = view.log.findIndex((entry) => !same(entry));
    batch(() => {
      this.playback.play(before.pieces, fresh < 0 ? [] : view.log.slice(fresh), before.prompt?.side ?? "");
      this.view.value = view;
      this.log.value = [...known.slice(0, view.logStart), ...view.log];
      this.notice.value = null;
    });
  }
}
