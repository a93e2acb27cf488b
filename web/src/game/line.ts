import { signal } from "@preact/signals";
import { api, Refusal } from "../api";
import type { Remark } from "../wire";
import type { Session } from "./session";

const RETRY_MS = 1500;
const HIDDEN_MS = 15_000;
/** No view has this number, so news of it comes at once. */
const NEVER = 0;

/** Keeps a session and its chat up with what happens on other screens, and gets back in touch after a break. */
export class Line {
  readonly chat = signal<readonly Remark[]>([]);
  /** Why the game cannot be followed just now. */
  readonly trouble = signal<string | null>(null);
  private wait = new AbortController();
  private open = false;

  constructor(private readonly session: Session) {}

  /** Gives the function that hangs up. */
  follow(): () => void {
    const wake = () => this.wait.abort();
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    this.open = true;
    void this.listen();
    return () => {
      document.removeEventListener("visibilitychange", wake);
      removeEventListener("online", wake);
      this.open = false;
      wake();
    };
  }

  private async listen(): Promise<void> {
    while (this.open) {
      this.wait = new AbortController();
      try {
        await this.hear();
        this.trouble.value = null;
        if (document.hidden) await this.rest(HIDDEN_MS);
      } catch (error) {
        if (this.wait.signal.aborted) continue;
        this.trouble.value = error instanceof Refusal ? error.message : "The connection is lost. Trying again…";
        if (error instanceof Refusal && error.status === 404) return;
        await this.rest(RETRY_MS);
      }
    }
  }

  private async hear(): Promise<void> {
    const { id, number } = this.session.view.peek();
    const said = this.chat.peek().length;
    // A browser has only six connections to a server, so a hidden tab does not hold one open.
    const atOnce = document.hidden || this.trouble.peek() !== null;
    const pulse = await api.news(id, { number: atOnce ? NEVER : number, said }, this.wait.signal);
    await this.session.catchUp(pulse.number);
    if (pulse.said > said) this.chat.value = [...this.chat.peek(), ...(await api.chat(id, said))];
  }

  private rest(ms: number): Promise<void> {
    return new Promise((resolve) => {
      setTimeout(resolve, ms);
      this.wait.signal.addEventListener("abort", () => resolve());
    });
  }
}
