// Calls the module in a worker. Both are inside this script, as a page that is opened from a folder
// can fetch nothing.

import packedModule from "../built/module.gz";
import workerScript from "../built/worker.txt";
import { fromBase64, piped } from "./bytes";
import type { Call, Functions, Reply } from "./protocol";

const WORKER_ADDRESS = URL.createObjectURL(new Blob([workerScript], { type: "text/javascript" }));

export async function compileModule(): Promise<WebAssembly.Module> {
  const unpacked = piped(fromBase64(packedModule), new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

export class Engine {
  private worker = new Worker(WORKER_ADDRESS);

  constructor(private module: WebAssembly.Module) {}

  call<Name extends keyof Functions>(
    name: Name,
    argument: Functions[Name]["takes"],
  ): Promise<Reply<Functions[Name]["gives"]>> {
    const call: Call = { module: this.module, name, argument };
    const { port1: listener, port2: sender } = new MessageChannel();
    this.worker.postMessage(call, [sender]);
    return new Promise((resolve) => {
      listener.onmessage = (event: MessageEvent<Reply<Functions[Name]["gives"]>>): void => {
        listener.close();
        resolve(event.data);
      };
    });
  }

  /** Stops the calls that are under way. */
  cancel(): void {
    this.worker.terminate();
    this.worker = new Worker(WORKER_ADDRESS);
  }
}
