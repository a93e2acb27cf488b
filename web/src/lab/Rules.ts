import { signal } from "@preact/signals";
import { Refusal, reasonOf } from "../api";
import { lab } from "./api";
import { valuesOf } from "./outline";
import type { Draft, Edit } from "./wire";

const keyOf = (ruleset: string, name: string) => `lab/${ruleset}/${name}`;

/** House rules being edited. Until they are saved, the browser keeps them through a reload. */
export class Rules {
  /** The last text that was right. */
  readonly draft = signal<Draft | null>(null);
  /** A text that has a fault, with the fault. */
  readonly faulty = signal<{ text: string; problem: string } | null>(null);
  readonly saved = signal("");
  /** What is typed in the search for a rule. */
  readonly search = signal("");
  private readonly key: string;
  private queue: Promise<unknown>;

  constructor(
    readonly ruleset: string,
    readonly name: string,
  ) {
    this.key = keyOf(ruleset, name);
    this.queue = this.load();
  }

  private async load() {
    try {
      this.saved.value = this.name ? (await lab.open(this.name)).text : `ruleset: ${this.ruleset}\n`;
      await this.read(localStorage.getItem(this.key) ?? this.saved.value);
    } catch (error) {
      this.faulty.value = { text: "", problem: reasonOf(error) };
    }
  }

  private async take(text: string, edit: Edit | null) {
    const draft = await lab.draft(text, edit);
    if (draft.ruleset !== this.ruleset)
      throw new Refusal(`These house rules are for ${draft.ruleset}, not ${this.ruleset}.`, 400);
    this.draft.value = draft;
    this.faulty.value = null;
    if (draft.text === this.saved.value) localStorage.removeItem(this.key);
    else localStorage.setItem(this.key, draft.text);
  }

  private read(text: string) {
    return this.take(text, null).catch((error) => {
      this.faulty.value = { text, problem: reasonOf(error) };
    });
  }

  /** Work is done in turn, so that each edit builds on the last. */
  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => {});
    return result;
  }

  /** Answers with the reason for a refusal, or with nothing. A null value puts the rule back. */
  edit(path: readonly string[], value: unknown): Promise<string> {
    return this.editTo(path, () => value);
  }

  /** Changes one cell of a row, as the row stands after any earlier edits. */
  editCell(path: readonly string[], column: number, cell: string): Promise<string> {
    return this.editTo(path, (draft) =>
      valuesOf(draft.rules)
        .find((value) => value.path.join() === path.join())
        ?.cells.with(column, cell),
    );
  }

  private editTo(path: readonly string[], make: (draft: Draft) => unknown): Promise<string> {
    return this.inTurn(async () => {
      const draft = this.draft.value;
      if (this.faulty.value || !draft) return "Mend the fault under File first.";
      const value = make(draft);
      await this.take(draft.text, { path, value: value === null ? null : JSON.stringify(value) });
      return "";
    }).catch(reasonOf);
  }

  rewrite(text: string): Promise<void> {
    return this.inTurn(() => this.read(text));
  }

  /** The draft once every edit has been answered. */
  settled(): Promise<Draft | null> {
    return this.inTurn(async () => this.draft.value);
  }

  /** Answers with the name that the file is kept under. */
  save(): Promise<string> {
    return this.inTurn(async () => {
      const text = this.faulty.value?.text ?? this.draft.value?.text ?? "";
      const { name } = await lab.save({ name: this.name || null, text });
      this.saved.value = text;
      for (const each of [this.name, name]) localStorage.removeItem(keyOf(this.ruleset, each));
      return name;
    });
  }
}
