import { ApiError, api } from "../api";
import { type Found, prepare } from "../photos";
import { announce, messageOf, redraw } from "../screen";
import type { Diagnosis } from "../types";

const AT_ONCE = 2;

export interface Row extends Found {
  thumbnail: string | null;
  diagnosis: Diagnosis | null;
  error: string;
}

/** Diagnoses photos, each as a plant of its own. Nothing is stored on the server. */
export class Run {
  readonly rows: Row[] = [];
  readonly total: number;
  /** Why it halted before the end, if the user did not stop it. */
  trouble = "";
  private stopper: AbortController | undefined;

  constructor(
    private readonly waiting: Found[],
    readonly crop: string,
  ) {
    this.total = waiting.length;
  }

  get running(): boolean {
    return this.stopper !== undefined;
  }

  /** Also to go on after a stop. */
  async start(): Promise<void> {
    const stopper = new AbortController();
    [this.stopper, this.trouble] = [stopper, ""];
    await Promise.all(Array.from({ length: AT_ONCE }, () => this.work(stopper.signal)));
    this.stopper = undefined;
    announce(`${this.rows.length} of ${this.total} photos done.`);
  }

  stop(): void {
    this.stopper?.abort();
  }

  discard(): void {
    this.stop();
    for (const row of this.rows) URL.revokeObjectURL(row.thumbnail ?? "");
  }

  private async work(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      const found = this.waiting.shift();
      if (!found) return;
      const row: Row = { ...found, thumbnail: null, diagnosis: null, error: "" };
      try {
        const photo = await prepare(found.file);
        row.thumbnail = photo.thumbnail;
        row.diagnosis = await api.diagnose(photo.blob, this.crop, signal);
        this.rows.push(row);
      } catch (thrown) {
        await this.failed(row, thrown, signal);
      }
      redraw();
    }
  }

  /** Only a fault of the photo's own becomes a row. After any other, the photo waits for another try. */
  private async failed(row: Row, thrown: unknown, signal: AbortSignal): Promise<void> {
    if (!(thrown instanceof ApiError) || [400, 413].includes(thrown.status)) {
      this.rows.push({ ...row, error: messageOf(thrown) });
      return;
    }
    URL.revokeObjectURL(row.thumbnail ?? "");
    this.waiting.unshift(row);
    if (thrown.status === 429) {
      await new Promise((resolve) => setTimeout(resolve, 1000 * Math.max(1, thrown.retryAfter)));
    } else if (!signal.aborted) {
      this.trouble = thrown.message;
      this.stop();
    }
  }
}
