// Finds and makes elements. Text goes in only as text, never as markup.

/** Throws unless the page has such an element, so that a slip in its HTML shows at once. */
export function find<Kind extends Element>(
  selector: string,
  kind: new () => Kind,
  within: ParentNode = document,
): Kind {
  const found = within.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`the page has no ${selector}`);
  return found;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** gridfig's messages have code between backticks. */
export function withCode(text: string): (Node | string)[] {
  return text.split(/`([^`]*)`/).map((part, index) => (index % 2 ? make("code", {}, part) : part));
}

/** Adds a choice to a menu, in the group of that name. */
export function addChoice(menu: HTMLSelectElement, group: string, choice: HTMLOptionElement): void {
  const groups = Array.from(menu.querySelectorAll("optgroup"));
  const home = groups.find(({ label }) => label === group) ?? make("optgroup", { label: group });
  home.append(choice);
  if (!groups.includes(home)) menu.append(home);
}

export function download(name: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  // The browser may not have started to read it yet.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
