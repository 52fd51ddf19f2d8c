// One file's text, with its line numbers and its fault.

import { find, make, withCode } from "./dom";
import type { Contents, Fault } from "./protocol";

/** A browser is slow to edit a longer text, and a link could not hold it. */
const MOST_EDITED = 100_000;
const EXCERPT_BYTES = 2000;

export interface EditorOwner {
  decode(file: Blob): Promise<string>;
  /** `fileName` is that of a file which was opened or dropped. */
  changed(contents: Contents, fileName?: string): void;
}

export class Editor {
  readonly element: HTMLElement;
  readonly saveButton: HTMLButtonElement;
  private text: HTMLTextAreaElement;
  private numbers: HTMLElement;
  private fault: HTMLElement;
  private attached: HTMLElement;
  private contents: Contents = "";

  constructor(
    title: string,
    placeholder: string,
    private owner: EditorOwner,
  ) {
    const template = find("#editor", HTMLTemplateElement).content;
    this.element = find(".editor", HTMLElement, document.importNode(template, true));
    this.saveButton = find(".save", HTMLButtonElement, this.element);
    this.text = find("textarea", HTMLTextAreaElement, this.element);
    this.numbers = find(".numbers", HTMLElement, this.element);
    this.fault = find(".fault", HTMLElement, this.element);
    this.attached = find(".attached", HTMLElement, this.element);

    find("h2", HTMLElement, this.element).textContent = title;
    this.element.ariaLabel = title;
    this.text.ariaLabel = title;
    this.text.placeholder = placeholder;
    this.text.oninput = (): void => this.change(this.text.value);
    this.text.onscroll = (): void => this.numbers.scrollTo(0, this.text.scrollTop);
    this.text.onpaste = (event: ClipboardEvent): void => this.paste(event);
    find("button", HTMLButtonElement, this.attached).onclick = (): void => this.change("");
    this.acceptFiles();
  }

  show(contents: Contents): void {
    if (contents === this.contents) return;
    this.contents = contents;
    const isAttached = typeof contents !== "string";
    this.text.readOnly = isAttached;
    this.attached.hidden = !isAttached;
    if (isAttached) {
      void this.showExcerpt(contents);
    } else {
      this.showText(contents);
    }
  }

  showFault(fault: Fault | null): void {
    this.fault.hidden = !fault;
    this.text.ariaInvalid = String(Boolean(fault));
    this.element.classList.toggle("has-line", Boolean(fault?.line));
    if (!fault) return;
    const place = fault.line ? [make("b", {}, `Line ${fault.line}`), " "] : [];
    this.fault.replaceChildren(make("p", {}, ...place, ...withCode(fault.message)));
    if (fault.help) this.fault.append(make("p", { className: "help" }, ...withCode(fault.help)));
    this.element.style.setProperty("--line", String(fault.line ?? 0));
    this.element.style.setProperty("--column", String(fault.column ?? 1));
    this.element.style.setProperty("--caret-width", fault.column ? "1ch" : "0");
  }

  isOnBlankLine(): boolean {
    const { value, selectionStart } = this.text;
    const lineIndex = value.slice(0, selectionStart).split("\n").length - 1;
    return value.split("\n")[lineIndex]?.trim() === "";
  }

  /** Writes a word at the cursor, with a space where it would run into another. */
  insert(word: string): void {
    if (this.text.readOnly) return;
    const { value, selectionStart, selectionEnd } = this.text;
    const before = /[^\s:=]$/.test(value.slice(0, selectionStart)) ? " " : "";
    const after = /^[^\s:]/.test(value.slice(selectionEnd)) ? " " : "";
    this.text.focus({ preventScroll: true });
    // Unlike setting the value, this can be undone.
    document.execCommand("insertText", false, before + word + after);
  }

  private change(contents: Contents, fileName?: string): void {
    const isLong = typeof contents === "string" && contents.length > MOST_EDITED;
    this.show(isLong ? new Blob([contents]) : contents);
    this.owner.changed(this.contents, fileName);
  }

  private showText(text: string): void {
    // Setting the same value again would lose the cursor and the undo history.
    if (this.text.value !== text) this.text.value = text;
    const lineCount = this.text.value.split("\n").length;
    this.numbers.textContent = Array.from({ length: lineCount }, (_, index) => index + 1).join("\n");
    this.element.style.setProperty("--lines", String(lineCount));
  }

  private async showExcerpt(file: Blob): Promise<void> {
    const excerpt = await this.owner.decode(file.slice(0, EXCERPT_BYTES));
    if (this.contents === file) this.showText(`${excerpt}…`);
  }

  /** A long text must not reach the text area, which would freeze on it. */
  private paste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.length <= MOST_EDITED || this.text.readOnly) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = this.text;
    this.change(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
  }

  private acceptFiles(): void {
    const chooser = find("input[type=file]", HTMLInputElement, this.element);
    find(".open", HTMLButtonElement, this.element).onclick = (): void => chooser.click();
    chooser.onchange = (): void => {
      void this.open(chooser.files?.[0]);
      // The same file may be chosen again.
      chooser.value = "";
    };
    this.element.ondragover = (event: DragEvent): void => {
      this.element.classList.toggle("is-target", event.dataTransfer?.types.includes("Files"));
    };
    this.element.ondragleave = (): void => this.element.classList.remove("is-target");
    this.element.ondrop = (event: DragEvent): void => {
      this.element.classList.remove("is-target");
      void this.open(event.dataTransfer?.files[0]);
    };
  }

  private async open(file: File | undefined): Promise<void> {
    if (!file) return;
    try {
      this.change(file.size > MOST_EDITED ? file : await this.owner.decode(file), file.name);
    } catch (error) {
      this.showFault({ message: `cannot read ${file.name}: ${(error as Error).message}` });
    }
  }
}
