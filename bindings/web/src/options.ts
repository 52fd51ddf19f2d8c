// The list of options that are given, and the menu of all that the library declares.

import { isControlled } from "./controls";
import { addChoice, find, make } from "./dom";
import type { Declaration, Option } from "./protocol";
import type { State } from "./state";

/** The page sets these in other ways, or has no use for them. */
const SET_BY_PAGE = ["sketch", "add", "answer", "format", "puzzle", "together", "font"];

/** Leaves out what a link has that the page does not offer. */
export function offered(options: Option[], declarations: Declaration[]): Option[] {
  return options.filter(([name, value]) => {
    const declared = declarations.find((declaration) => declaration.name === name);
    return declared && !SET_BY_PAGE.includes(name) && (declared.value !== null || value === "true");
  });
}

export class OptionList {
  private list = find("#option-list", HTMLElement);
  private menu = find("#add-option", HTMLSelectElement);
  private addButton = find("#add", HTMLButtonElement);

  constructor(
    private state: State,
    private declarations: Declaration[],
    private changed: () => void,
  ) {
    for (const { name, help, group } of declarations) {
      if (SET_BY_PAGE.includes(name) || isControlled([name, ""])) continue;
      addChoice(this.menu, group, make("option", { value: name }, `${name}: ${help}`));
    }
    this.menu.oninput = (): void => {
      this.addButton.disabled = this.menu.value === "";
    };
    this.addButton.onclick = (): void => this.add(this.menu.value);
  }

  showState(): void {
    const listed = this.state.options.filter((option) => !isControlled(option));
    this.list.replaceChildren(...listed.map((option) => this.itemOf(option)));
  }

  private declared(name: string): Declaration {
    const declared = this.declarations.find((declaration) => declaration.name === name);
    if (!declared) throw new Error(`there is no option ${name}`);
    return declared;
  }

  private add(name: string): void {
    this.menu.value = "";
    this.addButton.disabled = true;
    const { value, choices } = this.declared(name);
    const isSwitch = value === null;
    // This takes the place of a slider's value, and a switch counts once.
    const isReplaced = (option: Option): boolean => option[0] === name && (isSwitch || isControlled(option));
    const added: Option = [name, isSwitch ? "true" : (choices[0] ?? "")];
    this.state.options = [...this.state.options.filter((option) => !isReplaced(option)), added];
    this.showState();
    this.list.lastElementChild?.querySelector<HTMLElement>("input, select, button")?.focus();
    this.changed();
  }

  private remove(option: Option): void {
    this.state.options = this.state.options.filter((other) => other !== option);
    this.showState();
    this.menu.focus();
    this.changed();
  }

  private itemOf(option: Option): HTMLElement {
    const declared = this.declared(option[0]);
    const label = make("label", { title: declared.help }, declared.name);
    if (declared.value !== null) label.append(this.fieldOf(option, declared));
    const remove = make("button", { ariaLabel: `Remove ${declared.name}` }, "×");
    remove.onclick = (): void => this.remove(option);
    return make("li", {}, label, remove);
  }

  private fieldOf(option: Option, declared: Declaration): HTMLElement {
    const choices = declared.choices.map((choice) => make("option", {}, choice));
    const field =
      choices.length > 0
        ? make("select", {}, ...choices)
        : make("input", { placeholder: declared.value ?? "", spellcheck: false, autocapitalize: "off" });
    const fit = (): void =>
      field.style.setProperty("--length", String((option[1] || declared.value)?.length));
    field.value = option[1];
    fit();
    field.oninput = (): void => {
      option[1] = field.value;
      fit();
      this.changed();
    };
    return field;
  }
}
