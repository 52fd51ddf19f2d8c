// The picture, and what there is to say of it.

import { find, make, withCode } from "./dom";
import { type Figure, MOST_ZOOM } from "./drawer";
import type { Fault } from "./protocol";

export class Stage {
  private element = find("#stage", HTMLElement);
  private image = find("#figure", HTMLImageElement);
  private notes = find("#notes", HTMLElement);
  private size = find("#size", HTMLElement);

  /** `clicked` gets a pixel of the figure as it would be saved. */
  constructor(clicked: (pixel: [number, number]) => void) {
    this.image.onclick = (event: MouseEvent): void => {
      const { left, top, width } = this.image.getBoundingClientRect();
      const zoom = width / Number(this.image.style.getPropertyValue("--width"));
      clicked([(event.clientX - left) / zoom, (event.clientY - top) / zoom]);
    };
  }

  showBusy(): void {
    this.element.ariaBusy = "true";
  }

  showFigure({ drawn, picture, density }: Figure): void {
    const width = drawn.width / density;
    const height = drawn.height / density;
    this.size.textContent = `${width.toLocaleString("en")} × ${height.toLocaleString("en")} px`;
    this.image.hidden = !picture;
    const notes = drawn.warnings.map((warning) => note("warning", warning));
    if (picture) {
      URL.revokeObjectURL(this.image.src);
      this.image.src = URL.createObjectURL(picture);
      this.image.style.setProperty("--width", String(width));
      this.image.style.setProperty("--height", String(height));
      this.image.style.setProperty("--zoom", String(Math.min(density, MOST_ZOOM)));
    } else {
      notes.push(note("warning", "this is too large to show: save it, or set `width` or `crop`"));
    }
    this.finish(notes, false);
  }

  /** The last good figure stays. If an editor shows the fault, this only points there. */
  showFault(fault: Fault, isInEditor: boolean): void {
    const place = [fault.file, fault.line && `line ${fault.line}`].filter(Boolean).join(", ");
    const element = note("fault", place ? `${place}: ${fault.message}` : fault.message);
    if (fault.help && !isInEditor) element.append(make("p", { className: "help" }, ...withCode(fault.help)));
    element.classList.toggle("echo", isInEditor);
    this.finish([element], true);
  }

  /** Says something that has no bearing on the figure, until the next is drawn. */
  tell(kind: "warning" | "fault", text: string): void {
    this.notes.replaceChildren(note(kind, text));
  }

  private finish(notes: HTMLElement[], isOutdated: boolean): void {
    this.notes.replaceChildren(...notes);
    this.element.classList.toggle("is-outdated", isOutdated && !this.image.hidden);
    this.element.ariaBusy = "false";
  }
}

function note(kind: "warning" | "fault", text: string): HTMLElement {
  return make("div", { className: kind }, make("p", {}, ...withCode(text)));
}
