import { signal } from "@preact/signals";
import type { Order, Preview, Wish } from "../wire";
import { Latest } from "./latest";
import type { Session } from "./session";

/** What the player means to do: a wish, or an order. Given both, the order stands in if the wish misses its target. */
export interface Intent {
  readonly wish?: Wish | undefined;
  readonly order?: Order | undefined;
}

export interface Plan extends Preview {
  /** Whether it waits for the player's yes. */
  readonly held: boolean;
  /** Whether it is the computer's idea. */
  readonly hinted?: boolean;
}

/** Takes an intent from a ghost, through its odds, to an order given. */
export class Planner {
  readonly plan = signal<Plan | null>(null);
  private readonly requests = new Latest();
  /** Rises whenever the answers that are on their way stop being wanted. */
  private era = 0;
  private giving = false;

  constructor(private readonly session: Session) {}

  /** Shows what an intent would do. */
  sketch(intent: Intent): void {
    if (this.giving || this.plan.peek()?.held) return;
    const era = this.era;
    void this.requests.run(() =>
      this.session.attempt(async () => {
        const preview = era === this.era ? await this.previewOf(intent) : undefined;
        if (preview && era === this.era) this.plan.value = { ...preview, held: false };
      }),
    );
  }

  /** Rubs out a sketch, but not a plan that waits for a yes. */
  rubOut(): void {
    if (!this.giving && !this.plan.peek()?.held) this.cancel();
  }

  /** Drops a plan that was made for a position which another screen has changed. */
  lapse(): void {
    if (!this.giving) this.cancel();
  }

  cancel(): void {
    this.era++;
    this.plan.value = null;
  }

  /** Gives the order. One that leads to a roll is held first, so that its odds can be read. */
  give(intent: Intent, alwaysAsk = false): Promise<void> {
    return this.alone(async () => {
      const preview = await this.previewOf(intent);
      this.session.notice.value = preview?.refusal ?? null;
      if (!preview?.order) return undefined;
      if (alwaysAsk || preview.forecasts.length > 0) return { ...preview, held: true };
      return this.session.commit(preview.order);
    });
  }

  /** Holds out the order that the computer would give. */
  hint(): Promise<void> {
    return this.alone(async () => {
      const preview = await this.session.hint();
      this.session.notice.value = preview.refusal;
      // The ghost belongs to the table as it now stands.
      this.session.playback.skip();
      return preview.order ? { ...preview, held: true, hinted: true } : undefined;
    });
  }

  async confirm(): Promise<void> {
    const order = this.plan.peek()?.order;
    if (order) await this.order(order);
  }

  /** Gives an order that needs no preview. */
  order(order: Order): Promise<void> {
    return this.alone(() => this.session.commit(order));
  }

  async undo(): Promise<void> {
    if (this.session.view.peek().canUndo) await this.alone(this.session.undo);
  }

  /** Makes a request of the game that is not an order. */
  act(request: () => Promise<undefined>): Promise<void> {
    return this.alone(request);
  }

  /** Does one thing that may change the game, ignoring a second click meanwhile, and shows the plan it leaves. */
  private async alone(work: () => Promise<Plan | undefined>): Promise<void> {
    if (this.giving) return;
    this.giving = true;
    this.era++;
    let plan: Plan | undefined;
    await this.session.attempt(() =>
      this.requests
        .run(async () => {
          plan = await work();
        })
        .finally(() => {
          this.plan.value = plan ?? null;
          this.giving = false;
        }),
    );
  }

  private async previewOf({ wish, order }: Intent): Promise<Preview | undefined> {
    const wished = wish && (await this.session.preview(null, wish));
    return order && wished?.order?.target !== order.target ? this.session.preview(order, null) : wished;
  }
}
