// Joins the parts of the page to the state that they share.

import { examples } from "../built/content.json";
import { Controls, isControlled } from "./controls";
import { addChoice, download, find, make } from "./dom";
import { Drawer, type Figure, type Outcome } from "./drawer";
import { Editors } from "./editors";
import type { Engine } from "./engine";
import { commandOf, otherFiles, savingJob } from "./job";
import { AddressBar, addressOf, stateIn } from "./link";
import { OptionList, offered } from "./options";
import type { Declaration, Fault, Format } from "./protocol";
import { Stage } from "./stage";
import { fromPlain, type State, setOption } from "./state";

const FIRST_EXAMPLE = "rocks";
const COPIED_MS = 1500;

function firstState(): State {
  const states = examples.map(({ state }) => fromPlain(state));
  const first = states.find(({ stem }) => stem === FIRST_EXAMPLE) as State;
  // A newcomer types over it, and its cell size would not suit another problem.
  return { ...first, options: [] };
}

export class Page {
  /** Every part holds this one object, so it is changed and never replaced. */
  private readonly state = firstState();
  /** The last good one. */
  private figure: Figure | null = null;
  private addressBar = new AddressBar();
  private stage = new Stage((pixel) => this.writePlace(pixel));
  private drawer: Drawer;
  private editors: Editors;
  private controls: Controls;
  private options: OptionList;
  private exampleMenu = find("#examples", HTMLSelectElement);
  private commandMenu = find("#reading", HTMLSelectElement);
  private command = find("#command", HTMLElement);

  /** `helper` does all but the drawing, so that an edit does not cancel a download. */
  constructor(
    drawing: Engine,
    private helper: Engine,
    private declarations: Declaration[],
  ) {
    const changed = (): void => this.changed();
    this.drawer = new Drawer(drawing, (outcome) => this.show(outcome));
    this.editors = new Editors(this.state, helper, changed);
    this.controls = new Controls(this.state, declarations, changed);
    this.options = new OptionList(this.state, declarations, changed);

    for (const { section, title, state } of examples) {
      addChoice(this.exampleMenu, section, make("option", { value: fromPlain(state).stem }, title));
    }
    this.exampleMenu.oninput = (): Promise<void> => this.openExample();
    this.commandMenu.oninput = (): void => {
      this.state.command = this.commandMenu.value === "render" ? "render" : "draw";
      this.changed();
    };
    for (const button of document.querySelectorAll<HTMLButtonElement>("#formats button")) {
      button.onclick = (): Promise<void> => this.save(button);
    }
    this.copyOnClick("#copy-link", () => addressOf(this.state));
    this.copyOnClick("#copy-command", async () => this.command.textContent);
    addEventListener("hashchange", () => this.openAddress());
  }

  async openAddress(): Promise<void> {
    this.addressBar.forget();
    const notice = find("#damaged-link", HTMLElement);
    notice.hidden = true;
    if (!location.hash) {
      this.open(firstState(), FIRST_EXAMPLE);
      return;
    }
    try {
      this.open(await stateIn(location.hash), "");
    } catch {
      notice.hidden = false;
      this.open(firstState(), FIRST_EXAMPLE);
    }
  }

  private async openExample(): Promise<void> {
    // The menu starts with a choice that is no example.
    const example = examples[this.exampleMenu.selectedIndex - 1];
    if (!example) return;
    const earlier = { ...this.state };
    this.open(fromPlain(example.state), this.exampleMenu.value);
    await this.addressBar.moveOn(earlier, this.state);
  }

  private open(state: State, example: string): void {
    Object.assign(this.state, state, { options: offered(state.options, this.declarations) });
    this.exampleMenu.value = example;
    this.commandMenu.value = state.command;
    this.editors.showState();
    this.controls.showState();
    this.options.showState();
    this.redraw();
  }

  private changed(): void {
    this.exampleMenu.value = "";
    this.redraw();
    void this.addressBar.keep(this.state);
  }

  private redraw(): void {
    this.stage.showBusy();
    this.drawer.draw(this.state);
  }

  private show(outcome: Outcome): void {
    this.editors.showOthers(otherFiles(this.state, outcome.sources));
    if ("fault" in outcome) {
      this.showFault(outcome.fault);
      return;
    }
    const { job, drawn } = outcome.figure;
    this.figure = outcome.figure;
    this.editors.showFault(null);
    this.controls.showFigure(drawn);
    this.stage.showFigure(outcome.figure);
    const words = commandOf(this.state, savingJob(job, drawn, job.format), this.declarations);
    this.command.replaceChildren(...words.flatMap((word) => [" ", make("span", {}, word)]).slice(1));
  }

  private showFault(fault: Fault): void {
    // An edit can take away the case or the step that a slider was on.
    const blamed = this.state.options.find(([name]) => name === fault.setting);
    if (blamed && isControlled(blamed) && /^\d+$/.test(blamed[1])) {
      setOption(this.state, blamed[0], null);
      this.options.showState();
      this.changed();
      return;
    }
    this.stage.showFault(fault, this.editors.showFault(fault));
  }

  private async writePlace(pixel: [number, number]): Promise<void> {
    if (!this.figure) return;
    const reply = await this.helper.call("place", { ...this.figure.job, pixel });
    if ("fault" in reply || !reply.value) return;
    const { sketch } = this.editors;
    // A place alone would be a fault, and every surface has this verb.
    sketch.insert(sketch.isOnBlankLine() ? `icon ${reply.value}` : reply.value);
  }

  private async save(button: HTMLButtonElement): Promise<void> {
    if (!this.figure || button.ariaBusy === "true") return;
    const format = button.value as Format;
    const name = `${this.state.stem}.${format}`;
    button.ariaBusy = "true";
    const reply = await this.helper.call(
      "first_figure",
      savingJob(this.figure.job, this.figure.drawn, format),
    );
    button.ariaBusy = "false";
    if ("fault" in reply) {
      const { message, help } = reply.fault;
      this.stage.tell("fault", `cannot save ${name}: ${help ? `${message}; ${help}` : message}`);
      return;
    }
    download(name, reply.attachment);
  }

  private copyOnClick(selector: string, text: () => Promise<string>): void {
    const button = find(selector, HTMLButtonElement);
    const label = button.textContent;
    button.onclick = async (): Promise<void> => {
      try {
        await navigator.clipboard.writeText(await text());
      } catch {
        this.stage.tell("warning", "the browser does not let the page copy, so select it and copy it");
        return;
      }
      button.textContent = "Copied";
      setTimeout(() => button.replaceChildren(label), COPIED_MS);
    };
  }
}
