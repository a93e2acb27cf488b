/** Runs one job at a time. Of those that arrive meanwhile only the latest is kept, so a drag never builds a queue. */
export class Latest {
  private running: Promise<void> | undefined;
  private waiting: (() => Promise<void>) | undefined;

  /** Resolves when nothing is left to run. */
  run(job: () => Promise<void>): Promise<void> {
    this.waiting = job;
    this.running ??= this.drain();
    return this.running;
  }

  private async drain(): Promise<void> {
    try {
      for (let job = this.waiting; job; job = this.waiting) {
        this.waiting = undefined;
        await job();
      }
    } finally {
      this.running = undefined;
    }
  }
}
