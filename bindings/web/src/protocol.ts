// What passes between the page, its workers and the module. `bindings/wasm` is the other side.

/** A file that is too long to edit stays a `Blob`. */
export type Contents = string | Blob;
export type Format = "png" | "svg" | "pdf" | "gif";
/** A switch has the value `true`. */
export type Option = [name: string, value: string];

export interface Job {
  data: { file: string } | null;
  options: Option[];
  files: [name: string, contents: Contents][];
  format: Format;
  pixel?: [x: number, y: number];
  mostPixels?: number;
}

/** What each of the module's functions takes, and the value that it gives. */
export interface Functions {
  first_figure: { takes: Job; gives: Drawn | null };
  place: { takes: Job; gives: string | null };
  sources: { takes: Contents; gives: string[] | null };
  decode: { takes: Contents; gives: null };
  declarations: { takes: null; gives: Declaration[] };
}

export interface Call {
  module: WebAssembly.Module;
  name: keyof Functions;
  argument: Job | Contents | null;
}

export type Reply<Value> = { value: Value; attachment: Uint8Array<ArrayBuffer> } | { fault: Fault };

export interface Fault {
  message: string;
  help?: string | null;
  file?: string | null;
  line?: number | null;
  column?: number | null;
  setting?: string | null;
}

export interface Drawn {
  width: number;
  height: number;
  warnings: string[];
  case: number | null;
  step: number | null;
  figureCount: number;
  caseCount: number;
  lastStep: number;
}

export interface Declaration {
  name: string;
  help: string;
  group: string;
  value: string | null;
  choices: string[];
}
