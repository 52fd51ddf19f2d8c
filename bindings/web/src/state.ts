// All that the user has told the page.

import type { Contents, Option } from "./protocol";

/** The files that always have an editor, with the endings of their names. */
export const ENDINGS = { input: "in", sketch: "sketch", answer: "ans" };
export type Role = keyof typeof ENDINGS;
export const ROLES = Object.keys(ENDINGS) as Role[];

export interface State extends Record<Role, Contents> {
  command: "draw" | "render";
  /** What the names of its files start with. */
  stem: string;
  /** A theme's file and the sketch's other sources, by name. */
  others: Map<string, Contents>;
  options: Option[];
}

export function fileName(state: State, role: Role): string {
  return `${state.stem}.${ENDINGS[role]}`;
}

/** A stem that is safe in a command and as the name of a download. */
export function safeStem(stem: unknown): string {
  return typeof stem === "string" && /^\w[\w.-]{0,60}$/.test(stem) ? stem : "figure";
}

export function optionValue(options: Option[], name: string): string | undefined {
  return options.find(([given]) => given === name)?.[1];
}

export function without(options: Option[], ...names: string[]): Option[] {
  return options.filter(([name]) => !names.includes(name));
}

/** With no value, the option is taken away. */
export function setOption(state: State, name: string, value: string | null): void {
  state.options = without(state.options, name);
  if (value !== null) state.options.push([name, value]);
}

/** A state as plain data, without the files that are too long to edit. */
export function toPlain(state: State): object {
  const textOf = (contents: Contents): string => (typeof contents === "string" ? contents : "");
  return {
    ...state,
    input: textOf(state.input),
    sketch: textOf(state.sketch),
    answer: textOf(state.answer),
    others: Array.from(state.others, ([name, contents]) => [name, textOf(contents)]),
  };
}

/** Anyone can write a link, so this throws unless each part is of its type. */
export function fromPlain(plain: unknown): State {
  const given = plain as Record<keyof State, unknown>;
  return {
    command: given.command === "render" ? "render" : "draw",
    stem: safeStem(given.stem),
    input: text(given.input),
    sketch: text(given.sketch),
    answer: text(given.answer),
    others: new Map(pairs(given.others)),
    // Pasted in a terminal, a control character could break out of the command's quotes.
    options: pairs(given.options).map(([name, value]) => [name, value.replace(/\p{Cc}/gu, " ")]),
  };
}

function text(value: unknown): string {
  if (typeof value !== "string") throw new TypeError("expected a text");
  return value;
}

function pairs(value: unknown): [string, string][] {
  if (!Array.isArray(value)) throw new TypeError("expected a list");
  return value.map(([name, item]) => [text(name), text(item)]);
}
