import type { ModelProgress, Progress } from "@mnemos/core";
import { plain } from "./text.js";

const ERASE_LINE = "\r\x1b[2K";
const BAR_WIDTH = 24;
const REDRAW_MS = 80;
/** Where stderr is a log, each update is a line of its own, so they come seldom. */
const LOG_MS = 5_000;

/** Progress on stderr: a bar that redraws on a terminal, and an occasional line anywhere else. */
export class ProgressLine {
  readonly #isTerminal = process.stderr.isTTY && process.env.TERM !== "dumb";
  #shownAt = performance.now();
  #isDrawn = false;
  #download = "";

  show(label: string, { done, total }: Progress, unit = ""): void {
    if (performance.now() - this.#shownAt < (this.#isTerminal ? REDRAW_MS : LOG_MS)) return;
    const amount = `${[done, total ?? []]
      .flat()
      .map((count) => count.toLocaleString("en"))
      .join("/")}${unit}`;
    const share = total ? Math.min(1, done / total) : 0;
    const bar = this.#isTerminal ? `${"█".repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, "░")} ` : "";
    const text = total ? `${label} ${bar}${Math.floor(share * 100)}% ${amount}` : `${label} ${amount}`;
    this.#shownAt = performance.now();
    this.#isDrawn = this.#isTerminal;
    // A line that wraps could not be redrawn.
    const width = (process.stderr.columns || 80) - 1;
    process.stderr.write(this.#isTerminal ? ERASE_LINE + text.slice(0, width) : `${text}\n`);
  }

  /** For work that cannot say how far it has come. */
  async during<Result>(label: string, work: Promise<Result>): Promise<Result> {
    const start = performance.now();
    const seconds = (): number => Math.round((performance.now() - start) / 1_000);
    const ticker = setInterval(() => this.show(label, { done: seconds(), total: null }, " s"), 1_000);
    return work.finally(() => clearInterval(ticker));
  }

  showModel(event: ModelProgress): void {
    if (event.status === "ready") this.clear();
    if (event.status === "converting") this.#note(`Preparing ${plain(event.model)} (first use only)`);
    if (event.status !== "downloading") return;
    if (event.model !== this.#download) this.#note(`Downloading ${plain(event.model)} (first use only)`);
    this.#download = event.model;
    const megabytes = (bytes: number): number => Math.round(bytes / 1e5) / 10;
    this.show(
      plain(event.file),
      { done: megabytes(event.loaded), total: event.total && megabytes(event.total) },
      " MB",
    );
  }

  clear(): void {
    if (this.#isDrawn) process.stderr.write(ERASE_LINE);
    this.#isDrawn = false;
  }

  #note(text: string): void {
    this.clear();
    process.stderr.write(`${text}\n`);
  }
}
