import { computed, signal } from "@preact/signals";
import type { Shop } from "./api";
import { at, type Doc, listOf, textOf, type Value, withValue } from "./doc";

const PREFIX = "workshop-draft/";
const MOST_UNDOS = 200;

/** Work that is not yet saved, as the browser keeps it. A version of 0 has never been saved. */
export interface Kept {
  readonly kind: string;
  readonly id: string;
  readonly version: number;
  readonly doc: Doc;
}

export const linkTo = ({ kind, id }: Pick<Kept, "kind" | "id">): string => `#/workshop/${kind}/${id}`;
export const nameOf = (doc: Doc): string => textOf(doc.title ?? doc.name) || "Untitled";

export const kept = {
  find: (id: string): Kept | undefined => JSON.parse(localStorage.getItem(PREFIX + id) ?? "null") ?? undefined,
  all: (): Kept[] =>
    Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) && kept.find(key.slice(PREFIX.length))) || []),
  put: (work: Kept) => localStorage.setItem(PREFIX + work.id, JSON.stringify(work)),
  drop: (id: string) => localStorage.removeItem(PREFIX + id),
};

/** Opens a document as new work, so that nothing saved is replaced. */
export function begin(kind: string, doc: Doc): void {
  const id = crypto.getRandomValues(new BigUint64Array(1)).join("");
  kept.put({ kind, id, version: 0, doc });
  location.hash = linkTo({ kind, id });
}

/** A document that is being edited, with its undo. */
export class Draft {
  readonly doc = signal<Doc>({});
  readonly past = signal<readonly Doc[]>([]);
  readonly future = signal<readonly Doc[]>([]);
  private readonly saved = signal<Doc | null>(null);
  readonly isSaved = computed(() => this.doc.value === this.saved.value);
  private version: number;
  private gesture: unknown;

  constructor(
    private readonly opened: Kept,
    isSaved: boolean,
  ) {
    this.doc.value = opened.doc;
    this.saved.value = isSaved ? opened.doc : null;
    this.version = opened.version;
  }

  get kind(): string {
    return this.opened.kind;
  }

  /** Changes that follow one another in the same gesture, as in a drag or in typing, are undone together. */
  edit(doc: Doc, gesture?: unknown): void {
    if (gesture === undefined || gesture !== this.gesture) {
      this.past.value = [...this.past.peek().slice(-MOST_UNDOS), this.doc.peek()];
    }
    this.future.value = [];
    this.show(doc);
    this.gesture = gesture;
  }

  set(path: string, value: Value | undefined, gesture?: unknown): void {
    this.edit(withValue(this.doc.peek(), path, value), gesture);
  }

  /** Gives the path of the new entry. */
  append(path: string, entry: Doc): string {
    const list = listOf(at(this.doc.peek(), path));
    this.set(path, [...list, entry]);
    return `${path}.${list.length}`;
  }

  undo(): void {
    this.step(this.past, this.future);
  }

  redo(): void {
    this.step(this.future, this.past);
  }

  private step(from: Draft["past"], to: Draft["past"]): void {
    const doc = from.peek().at(-1);
    if (!doc) return;
    from.value = from.peek().slice(0, -1);
    to.value = [...to.peek(), this.doc.peek()];
    this.show(doc);
  }

  private show(doc: Doc): void {
    this.gesture = undefined;
    this.doc.value = doc;
    if (this.isSaved.peek()) kept.drop(this.opened.id);
    else kept.put({ ...this.opened, version: this.version, doc });
  }

  async save(api: Shop["api"]): Promise<void> {
    const doc = this.doc.peek();
    this.version = (await api.save({ id: this.opened.id, version: this.version, text: JSON.stringify(doc) })).version;
    this.saved.value = doc;
    this.show(this.doc.peek());
  }
}
