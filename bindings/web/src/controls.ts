// The controls of case, step, view and theme.

import { find, make } from "./dom";
import { isAnimated } from "./job";
import type { Declaration, Drawn, Option } from "./protocol";
import { optionValue, type State, setOption } from "./state";

const PLAYING_DELAY_MS = 500;

/** Whether one of the controls shows this option. A slider cannot show a list. */
export function isControlled([name, value]: Option): boolean {
  return name === "view" || name === "theme" || ((name === "case" || name === "step") && /^\d+$/.test(value));
}

export class Controls {
  private case = find("#case", HTMLInputElement);
  private step = find("#step", HTMLInputElement);
  private view = find("#view", HTMLSelectElement);
  private theme = find("#theme", HTMLSelectElement);
  private play = find("#play", HTMLButtonElement);
  private playing = 0;

  constructor(
    private state: State,
    declarations: Declaration[],
    private changed: () => void,
  ) {
    const views = declarations.find(({ name }) => name === "view")?.choices ?? [];
    this.view.prepend(...views.map((view) => make("option", {}, view)));
    this.case.oninput = (): void => this.choose("case", this.case.value, this.case.min);
    this.step.oninput = (): void => {
      this.stop();
      this.chooseStep();
    };
    this.view.oninput = (): void => this.choose("view", this.view.value, "solved");
    this.theme.oninput = (): void => this.choose("theme", this.theme.value, "light");
    this.play.onclick = (): void => (this.playing ? this.stop() : this.start());
  }

  showState(): void {
    this.stop();
    showChoice(this.view, optionValue(this.state.options, "view") ?? "solved");
    showChoice(this.theme, optionValue(this.state.options, "theme") ?? "light");
  }

  showFigure(drawn: Drawn): void {
    const { options } = this.state;
    const hasList = (name: string): boolean =>
      options.some((option) => option[0] === name && !isControlled(option));

    this.case.max = String(drawn.caseCount);
    this.case.value = optionValue(options, "case") ?? "1";
    this.case.disabled = drawn.caseCount < 2 || hasList("case");
    const isSheet = drawn.case === null && drawn.caseCount > 1 && !optionValue(options, "case");
    const shownCase = isSheet ? "all" : (drawn.case ?? optionValue(options, "case") ?? 1);
    find("output[for=case]", HTMLOutputElement).value = `${shownCase} of ${drawn.caseCount}`;

    const hasOwnSteps =
      hasList("step") || isAnimated(options) || ["steps", "every"].some((name) => optionValue(options, name));
    this.step.max = String(drawn.lastStep);
    this.step.value = String(drawn.step ?? drawn.lastStep);
    this.step.disabled = drawn.lastStep === 0 || hasOwnSteps;
    this.play.disabled = this.step.disabled;
    if (this.play.disabled) this.stop();
    const shownStep = hasOwnSteps ? (drawn.step ?? "all") : this.step.value;
    find("output[for=step]", HTMLOutputElement).value = `${shownStep} of ${drawn.lastStep}`;
  }

  /** A choice of what is drawn anyway needs no option. */
  private choose(name: string, value: string, usual: string): void {
    setOption(this.state, name, value === usual ? null : value);
    this.changed();
  }

  private chooseStep(): void {
    this.choose("step", this.step.value, this.step.max);
  }

  private start(): void {
    this.play.ariaPressed = "true";
    this.playing = setInterval(() => this.advance(), PLAYING_DELAY_MS);
    this.advance();
  }

  private advance(): void {
    this.step.valueAsNumber = (this.step.valueAsNumber + 1) % (Number(this.step.max) + 1);
    if (this.step.value === this.step.max) this.stop();
    this.chooseStep();
  }

  private stop(): void {
    this.play.ariaPressed = "false";
    clearInterval(this.playing);
    this.playing = 0;
  }
}

/** A value that the menu lacks, such as a theme's file, is added to it. */
function showChoice(menu: HTMLSelectElement, value: string): void {
  menu.querySelector(".added")?.remove();
  if (!Array.from(menu.options).some((choice) => choice.value === value)) {
    menu.append(make("option", { value, className: "added" }, value));
  }
  menu.value = value;
}
