// Keeps a figure up to date with the state, dropping work that an edit has outdated.

import type { Engine } from "./engine";
import { jobOf } from "./job";
import type { Drawn, Fault, Job } from "./protocol";
import { optionValue, type State } from "./state";

/** Work that is outdated has this long to end by itself, as a new worker takes time to start. */
const PATIENCE_MS = 150;
/** A small figure is drawn at a larger scale, to be shown enlarged, while it stays within this. */
const MOST_DENSE_PIXELS = 1 << 21;
const MOST_DENSITY = 4;
export const MOST_ZOOM = 2;
/** A browser holds four bytes for each pixel that it shows. */
const MOST_PIXELS = 1 << 26;

export interface Figure {
  job: Job;
  drawn: Drawn;
  /** Null if it is too large to show. */
  picture: Blob | null;
  /** The pixels of `drawn` to each of the job's. */
  density: number;
}

export type Outcome = { sources: string[] } & ({ figure: Figure } | { fault: Fault });

function densityFor({ job, drawn }: Figure): number {
  // An animation has too many pixels already.
  if (job.format === "gif" || optionValue(job.options, "scale")) return 1;
  const affordable = Math.floor(Math.sqrt(MOST_DENSE_PIXELS / (drawn.width * drawn.height)));
  return Math.min(affordable, Math.ceil(MOST_ZOOM * devicePixelRatio), MOST_DENSITY);
}

export class Drawer {
  /** Stands for the work that is under way. */
  private running: symbol | null = null;
  private waiting: State | null = null;
  private timer = 0;
  /** While a sketch has a fault, these stay those of the last that had none. */
  private sources: string[] = [];

  constructor(
    private engine: Engine,
    private show: (outcome: Outcome) => void,
  ) {}

  draw(state: State): void {
    if (!this.running) {
      void this.start(state);
      return;
    }
    this.waiting = state;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.engine.cancel();
      void this.start(state);
    }, PATIENCE_MS);
  }

  private async start(state: State): Promise<void> {
    const run = Symbol();
    this.running = run;
    this.waiting = null;
    clearTimeout(this.timer);
    const outcome = await this.outcomeOf({ ...state });
    if (this.running !== run) return;
    this.running = null;
    if (this.waiting) {
      void this.start(this.waiting);
    } else {
      this.show(outcome);
    }
  }

  private async outcomeOf(state: State): Promise<Outcome> {
    const named = await this.engine.call("sources", state.sketch);
    if ("value" in named && named.value) this.sources = named.value;
    const sources = this.sources;
    const job = jobOf(state, sources);

    const plain = await this.figureOf(job, 1);
    if ("fault" in plain) return { sources, ...plain };
    const density = densityFor(plain.figure);
    const dense = density > 1 ? await this.figureOf(job, density) : plain;
    return { sources, ...("figure" in dense ? dense : plain) };
  }

  private async figureOf(job: Job, density: number): Promise<{ figure: Figure } | { fault: Fault }> {
    const asked = { ...job, mostPixels: MOST_PIXELS };
    if (density > 1) asked.options = [...job.options, ["scale", String(density)]];
    const reply = await this.engine.call("first_figure", asked);
    if ("fault" in reply) return reply;
    if (!reply.value) return { fault: { message: "the input has no cases" } };
    const hasPicture = reply.attachment.length > 0;
    const picture = hasPicture ? new Blob([reply.attachment], { type: `image/${job.format}` }) : null;
    return { figure: { job, drawn: reply.value, picture, density } };
  }
}
