// Turns the state into a job for the module, and into the command that does the same.

import type { Declaration, Drawn, Format, Job, Option } from "./protocol";
import { fileName, optionValue, ROLES, type State, without } from "./state";

/** The files besides input, sketch and answer that a figure reads. `sources` are the sketch's. */
export function otherFiles(state: State, sources: string[]): string[] {
  const names = new Set(sources);
  const theme = optionValue(state.options, "theme");
  if (theme?.endsWith(".toml")) names.add(theme);
  for (const role of ROLES) {
    names.delete(role);
    names.delete(fileName(state, role));
  }
  return [...names];
}

/** Whether an option is given that only a GIF can have. */
export function isAnimated(options: Option[]): boolean {
  return Boolean(optionValue(options, "spin") || optionValue(options, "delay"));
}

export function jobOf(state: State, sources: string[]): Job {
  const options: Option[] = [];
  if (state.command === "draw") options.push(["puzzle", "grid"]);
  if (state.sketch !== "") options.push(["sketch", fileName(state, "sketch")]);
  const readsAnswer = state.command === "render" || sources.includes("answer");
  if (state.answer !== "" && readsAnswer) options.push(["answer", fileName(state, "answer")]);
  // An option that has just been added has no value yet.
  options.push(...state.options.filter(([name, value]) => value !== "" || name === "caption"));

  const files: Job["files"] = ROLES.map((role) => [fileName(state, role), state[role]]);
  files.push(...state.others);
  return {
    data: state.input === "" ? null : { file: fileName(state, "input") },
    options,
    files: files.filter(([, contents]) => contents !== ""),
    format: isAnimated(options) ? "gif" : "png",
  };
}

/** The job of saving the figure that is shown. A GIF goes through all of its steps. */
export function savingJob(job: Job, shown: Drawn, format: Format): Job {
  let options = format === "gif" ? job.options : without(job.options, "delay");
  if (shown.figureCount > 1 && shown.caseCount > 1 && shown.case !== null) {
    options = [...without(options, "case"), ["case", String(shown.case)]];
  }
  if (format === "gif") {
    options = without(options, "step");
  } else if (shown.figureCount > 1 && shown.step !== null) {
    options = [...without(options, "step", "steps", "every"), ["step", String(shown.step)]];
  }
  return { ...job, options, format };
}

/** The words of the command, for a POSIX shell. A flag and its value are one item. */
export function commandOf(state: State, job: Job, declarations: Declaration[]): string[] {
  const words = ["gridfig", state.command];
  if (job.data) words.push(job.data.file);
  for (const [name, value] of without(job.options, "puzzle")) {
    const isSwitch = declarations.some((declared) => declared.name === name && declared.value === null);
    if (isSwitch) {
      words.push(`--${name}`);
    } else {
      words.push(`--${name}${value.startsWith("-") ? "=" : " "}${quoted(value)}`);
    }
  }
  words.push(`-o ${state.stem}.${job.format}`);
  return words;
}

function quoted(word: string): string {
  return /^[\w,.:/-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
