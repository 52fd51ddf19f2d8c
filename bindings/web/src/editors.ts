// The editors of all the files that a figure reads.

import { download, find } from "./dom";
import { Editor } from "./editor";
import type { Engine } from "./engine";
import type { Contents, Fault } from "./protocol";
import { fileName, ROLES, type Role, type State, safeStem } from "./state";

export class Editors {
  private byRole: Record<Role, Editor>;
  private others = new Map<string, Editor>();

  constructor(
    private state: State,
    private engine: Engine,
    private changed: () => void,
  ) {
    this.byRole = {
      input: this.ofRole("input", "Input", "Type or drop the problem’s input."),
      answer: this.ofRole("answer", "Answer", "Optional. A sketch reads it as {answer}."),
      sketch: this.ofRole("sketch", "Sketch", "Say what to draw, such as: fill 1,1 blue"),
    };
    // A file that is dropped anywhere else would take the place of the page.
    for (const type of ["dragover", "drop"] as const) {
      addEventListener(type, (event: DragEvent): void => {
        if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
      });
    }
  }

  get sketch(): Editor {
    return this.byRole.sketch;
  }

  showState(): void {
    for (const role of ROLES) {
      this.byRole[role].show(this.state[role]);
      this.byRole[role].saveButton.title = `Save as ${fileName(this.state, role)}`;
    }
    for (const [name, editor] of this.others) {
      editor.show(this.state.others.get(name) ?? "");
    }
  }

  /** Gives just these other files an editor. */
  showOthers(names: string[]): void {
    for (const [name, editor] of this.others) {
      if (names.includes(name)) continue;
      editor.element.remove();
      this.others.delete(name);
    }
    for (const name of names) {
      if (!this.others.has(name)) this.others.set(name, this.ofOther(name));
    }
  }

  /** Gives whether one of the editors has the file at fault. */
  showFault(fault: Fault | null): boolean {
    const byName = new Map(this.others);
    for (const role of ROLES) {
      byName.set(fileName(this.state, role), this.byRole[role]);
    }
    for (const [name, editor] of byName) {
      editor.showFault(fault?.file === name ? fault : null);
    }
    return byName.has(fault?.file ?? "");
  }

  private ofRole(role: Role, title: string, placeholder: string): Editor {
    const changed = (contents: Contents, openedName?: string): void => {
      this.state[role] = contents;
      if (role === "input" && openedName) {
        this.state.stem = safeStem(openedName.replace(/\.\w*$/, ""));
        this.showState();
      }
      this.changed();
    };
    const editor = new Editor(title, placeholder, { decode: (file) => this.decode(file), changed });
    editor.element.id = role;
    editor.saveButton.onclick = (): void => download(fileName(this.state, role), this.state[role]);
    find("#editors", HTMLElement).append(editor.element);
    return editor;
  }

  private ofOther(name: string): Editor {
    const changed = (contents: Contents): void => {
      this.state.others.set(name, contents);
      this.changed();
    };
    const decode = (file: Blob): Promise<string> => this.decode(file);
    const editor = new Editor(name, "Type or drop this file.", { decode, changed });
    // A link could give it the name of a program.
    editor.saveButton.remove();
    editor.show(this.state.others.get(name) ?? "");
    find("#editors", HTMLElement).append(editor.element);
    return editor;
  }

  private async decode(file: Blob): Promise<string> {
    const reply = await this.engine.call("decode", file);
    if ("fault" in reply) throw new Error(reply.fault.message);
    return new TextDecoder().decode(reply.attachment);
  }
}
