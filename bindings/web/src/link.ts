// Keeps the state in the address, after its `#`, which no server is sent.

import { fromBase64, piped, toBase64 } from "./bytes";
import { fromPlain, type State, toPlain } from "./state";

/** Browsers refuse a page that rewrites its address much more often. */
const WRITE_INTERVAL_MS = 120;
/** A short link could otherwise unpack to gigabytes. */
const MOST_UNPACKED_BYTES = 8 << 20;

export async function addressOf(state: State): Promise<string> {
  const packed = piped(JSON.stringify(toPlain(state)), new CompressionStream("deflate"));
  const base64 = toBase64(new Uint8Array(await new Response(packed).arrayBuffer()));
  // Chat programs end a link at the marks of plain base64.
  const fragment = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(`#${fragment}`, location.href).href;
}

/** Throws if the fragment is damaged. */
export async function stateIn(fragment: string): Promise<State> {
  const packed = fromBase64(fragment.slice(1).replaceAll("-", "+").replaceAll("_", "/"));
  const unpacked = piped(packed, new DecompressionStream("deflate")).pipeThrough(sizeLimit());
  return fromPlain(await new Response(unpacked).json());
}

function sizeLimit(): TransformStream<Uint8Array, Uint8Array> {
  let total = 0;
  return new TransformStream({
    transform(chunk: Uint8Array, output: TransformStreamDefaultController<Uint8Array>): void {
      total += chunk.length;
      if (total > MOST_UNPACKED_BYTES) throw new RangeError("the link holds too much");
      output.enqueue(chunk);
    },
  });
}

export class AddressBar {
  private unwritten: State | null = null;
  private isWriting = false;

  async keep(state: State): Promise<void> {
    this.unwritten = state;
    if (this.isWriting) return;
    this.isWriting = true;
    while (this.unwritten) {
      const before = location.href;
      const pending = addressOf(this.unwritten);
      this.unwritten = null;
      const address = await pending;
      // The user may have gone to another link meanwhile.
      if (location.href === before) history.replaceState(null, "", address);
      await new Promise((resolve) => setTimeout(resolve, WRITE_INTERVAL_MS));
    }
    this.isWriting = false;
  }

  /** Leaves the earlier state in the history, for the browser's Back. */
  async moveOn(earlier: State, next: State): Promise<void> {
    this.forget();
    const earlierAddress = await addressOf(earlier);
    const nextAddress = await addressOf(next);
    history.replaceState(null, "", earlierAddress);
    history.pushState(null, "", nextAddress);
  }

  /** Drops a state that is not yet written. */
  forget(): void {
    this.unwritten = null;
  }
}
