// Runs the module off the page's thread, speaking Typst's plugin protocol to it.

import type { Call, Contents, Fault, Reply } from "./protocol";

/** An instance never gives memory back, so one that grew past this is dropped. */
const KEPT_BYTES = 256 << 20;

const OUT_OF_MEMORY: Fault = {
  message: "this needs more memory than the page has, which is at most 1 GiB",
  help: "draw a part of it with `crop`, or run the command",
};

class Plugin {
  private arguments: Uint8Array[] = [];
  private result = new Uint8Array();
  private exports: WebAssembly.Exports;
  readonly memory: WebAssembly.Memory;

  constructor(module: WebAssembly.Module) {
    const typst_env = {
      wasm_minimal_protocol_write_args_to_buffer: (address: number) => this.writeArguments(address),
      wasm_minimal_protocol_send_result_to_host: (address: number, length: number) => {
        this.result = new Uint8Array(this.memory.buffer, address, length).slice();
      },
    };
    this.exports = new WebAssembly.Instance(module, { typst_env }).exports;
    this.memory = this.exports.memory as WebAssembly.Memory;
  }

  private writeArguments(address: number): void {
    for (const bytes of this.arguments) {
      new Uint8Array(this.memory.buffer).set(bytes, address);
      address += bytes.length;
    }
  }

  /** Each argument is given in pieces, which the module gets as one. */
  call(name: string, given: Uint8Array[][]): Uint8Array<ArrayBuffer> {
    const run = this.exports[name] as (...lengths: number[]) => number;
    this.arguments = given.flat();
    run(...given.map((pieces) => pieces.reduce((sum, piece) => sum + piece.length, 0)));
    return this.result;
  }
}

let plugin: Plugin | null = null;

async function bytesOf(contents: Contents): Promise<Uint8Array> {
  if (typeof contents === "string") return new TextEncoder().encode(contents);
  return new Uint8Array(await contents.arrayBuffer());
}

async function argumentsOf({ argument }: Call): Promise<Uint8Array[][]> {
  if (argument === null) return [];
  if (typeof argument === "string" || argument instanceof Blob) return [[await bytesOf(argument)]];
  const files = [];
  const pieces = [];
  for (const [name, contents] of argument.files) {
    const bytes = await bytesOf(contents);
    files.push({ name, length: bytes.length });
    pieces.push(bytes);
  }
  return [[await bytesOf(JSON.stringify({ ...argument, files }))], pieces];
}

function replyOf(result: Uint8Array<ArrayBuffer>): Reply<unknown> {
  const headEnd = 4 + new DataView(result.buffer).getUint32(0, true);
  const head = JSON.parse(new TextDecoder().decode(result.subarray(4, headEnd)));
  return { ...head, attachment: result.subarray(headEnd) };
}

async function answer(call: Call): Promise<Reply<unknown>> {
  try {
    const given = await argumentsOf(call);
    plugin ??= new Plugin(call.module);
    const result = plugin.call(call.name, given);
    if (plugin.memory.buffer.byteLength > KEPT_BYTES) plugin = null;
    return replyOf(result);
  } catch (error) {
    // An instance that stopped half way cannot be trusted.
    plugin = null;
    if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) {
      return { fault: OUT_OF_MEMORY };
    }
    return { fault: { message: error instanceof Error ? error.message : String(error) } };
  }
}

self.onmessage = async (event: MessageEvent<Call>): Promise<void> => {
  event.ports[0]?.postMessage(await answer(event.data));
};
