/** A client that falls this far behind is cut off, or its backlog would grow without bound. */
const BACKLOG_BYTES = 4 * 2 ** 20;

/** One client's stream. Whichever side ends it, its clean-ups run once. Nothing is sent to a revoked caller. */
export class Channel {
  readonly body: ReadableStream<Uint8Array>;
  readonly #isAllowed: () => Promise<boolean>;
  readonly #report: (error: unknown) => void;
  #controller!: ReadableStreamDefaultController<Uint8Array>;
  #cleanUps: (() => void)[] | undefined = [];
  /** What waits for the next check of the caller. */
  #held = "";
  #isChecking = false;

  constructor(isAllowed: () => Promise<boolean>, report: (error: unknown) => void) {
    this.#isAllowed = isAllowed;
    this.#report = report;
    const start = (controller: ReadableStreamDefaultController<Uint8Array>): void => {
      this.#controller = controller;
    };
    const backlog = new ByteLengthQueuingStrategy({ highWaterMark: BACKLOG_BYTES });
    this.body = new ReadableStream({ start, cancel: () => this.#cleanUp() }, backlog);
  }

  onEnd(...cleanUps: (() => void)[]): void {
    if (this.#cleanUps) this.#cleanUps.push(...cleanUps);
    else for (const cleanUp of cleanUps) cleanUp();
  }

  write(text: string): void {
    if (!this.#cleanUps) return;
    if ((this.#controller.desiredSize ?? 0) <= this.#held.length) {
      this.end();
      return;
    }
    this.#held += `${text}\n\n`;
    this.recheck();
  }

  send(event: string, data: object): void {
    this.write(`event: ${event}\ndata: ${JSON.stringify(data)}`);
  }

  /** Sends what is held if the caller is still allowed, and otherwise ends the stream. */
  recheck(): void {
    if (this.#isChecking) return;
    this.#release().catch((error: unknown) => {
      this.end();
      this.#report(error);
    });
  }

  end(): void {
    if (this.#cleanUps) this.#controller.close();
    this.#cleanUp();
  }

  async #release(): Promise<void> {
    this.#isChecking = true;
    do {
      const batch = this.#held;
      this.#held = "";
      const isAllowed = await this.#isAllowed();
      if (!this.#cleanUps) return;
      if (!isAllowed) {
        this.#controller.enqueue(Buffer.from("event: revoked\ndata: {}\n\n"));
        return this.end();
      }
      if (batch) this.#controller.enqueue(Buffer.from(batch));
    } while (this.#held);
    this.#isChecking = false;
  }

  #cleanUp(): void {
    const cleanUps = this.#cleanUps ?? [];
    this.#cleanUps = undefined;
    for (const cleanUp of cleanUps) cleanUp();
  }
}
