import { computed, signal } from "@preact/signals";
import { mean, plus, wrapped } from "../geometry";
import type { Offer, Point, Preview, Wish } from "../wire";
import type { Session } from "./session";

const sameOrder = (a: Offer, b: Offer) => JSON.stringify(a.order) === JSON.stringify(b.order);

/** The pieces that the player has in hand, and what the prompt lets them do. */
export class Selection {
  /** A selection lasts only as long as the question that it was made for. */
  private readonly question = computed(() => {
    const { turn, prompt } = this.session.view.value;
    return `${turn} ${prompt?.side} ${prompt?.title}`;
  });
  private readonly picked = signal({ question: "", ids: [] as readonly string[] });
  private readonly groups = computed(() => this.session.view.value.prompt?.groups ?? []);
  private readonly allOffers = computed(() => this.session.view.value.prompt?.offers ?? []);

  /** The pieces that can be given an order now. */
  readonly ready = computed(() => new Set([...this.groups.value, ...this.allOffers.value].flatMap((it) => it.pieces)));
  readonly ids = computed(() => {
    const { question, ids } = this.picked.value;
    return question === this.question.value ? ids.filter((id) => this.ready.value.has(id)) : [];
  });
  readonly pieces = computed(() => this.session.pieces(this.ids.value));
  /** The server's overlays and offers for exactly this selection. */
  readonly survey = signal<Preview | null>(null);

  /** The selected pieces that may be dragged, in the parts that each take an order of their own. */
  readonly parts = computed(() => {
    const left = new Set(this.ids.value);
    return this.groups.value
      .map((group) => this.session.pieces(group.pieces.filter((id) => left.delete(id))))
      .filter((part) => part.length > 0);
  });

  readonly offers = computed(() => {
    // With several parts in hand, only the server knows which orders suit them all.
    const mine = this.parts.value.length > 1 ? [] : this.ids.value;
    const general = this.allOffers.value.filter((offer) => offer.pieces.some((id) => mine.includes(id)));
    const all = [...(this.survey.value?.offers ?? []), ...general].filter((offer) => offer.pieces.length > 0);
    return all.filter((offer, i) => all.findIndex((other) => sameOrder(offer, other)) === i);
  });

  constructor(private readonly session: Session) {}

  /** Keeps the survey current. Meant to run as an effect. */
  resurvey(): (() => void) | undefined {
    const pieces = this.ids.value;
    this.survey.value = null;
    if (pieces.length === 0) return undefined;
    let current = true;
    void this.session.attempt(async () => {
      // An answer for a view that has since changed is of no interest, and nor is its refusal.
      const survey = await this.session
        .preview(null, { pieces, point: null, facing: null, target: null })
        .catch((error) => {
          if (current) throw error;
          return null;
        });
      if (current) this.survey.value = survey;
    });
    return () => {
      current = false;
    };
  }

  set(ids: readonly string[]): void {
    this.picked.value = { question: this.question.value, ids: [...new Set(ids.flatMap((id) => this.leastWith(id)))] };
  }

  /** Takes up a piece with its whole group. */
  take(id: string): void {
    this.set(this.groupOf(id));
  }

  toggle(id: string): void {
    const [ids, least] = [this.ids.value, this.leastWith(id)];
    this.set(ids.includes(id) ? ids.filter((other) => !least.includes(other)) : [...ids, id]);
  }

  /** Goes on to the next group, or back to the one before. */
  cycle(step: 1 | -1): void {
    const heads = [...new Set([...this.ready.value].map((id) => this.groupOf(id)[0] ?? id))];
    const at = heads.findIndex((id) => this.groupOf(id).some((member) => this.ids.value.includes(member)));
    const next = heads.at(at < 0 ? Math.min(step, 0) : (at + step) % heads.length);
    if (next) this.take(next);
  }

  /** Narrows to a single piece of the group, and then to each of the others in turn. */
  cycleWithin(): void {
    const [first, second] = this.ids.value;
    if (!first) return;
    const group = this.groupOf(first);
    this.set([second ? first : (group[(group.indexOf(first) + 1) % group.length] ?? first)]);
  }

  /** Asks what can be dragged of the selection to shift and to turn. */
  wish(shift: Point | null, turn: number | null, target: string | null = null): Wish | undefined {
    const pieces = this.parts.value.flat();
    const [first] = pieces;
    return (
      first && {
        pieces: pieces.map((piece) => piece.id),
        point: shift && plus(mean(pieces), shift),
        facing: turn === null ? null : wrapped(first.facing + turn),
        target,
      }
    );
  }

  private groupOf(id: string): readonly string[] {
    return this.groups.value.find((group) => group.pieces.includes(id))?.pieces ?? [id];
  }

  private leastWith(id: string): readonly string[] {
    const groups = this.groups.value.filter((group) => group.pieces.includes(id));
    return groups.some((group) => group.divisible || group.pieces.length === 1) ? [id] : this.groupOf(id);
  }
}
