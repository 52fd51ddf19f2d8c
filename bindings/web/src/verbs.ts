// The language on a page, as `gridfig help sketch` has it.

import { verbs } from "../built/content.json";
import { find, make, withCode } from "./dom";

export function showVerbs(): void {
  for (const { heading, rows } of verbs) {
    const [title = "", ...remark] = heading.split(/(?=, )/);
    const list = make("dl", {});
    for (const { words, meaning } of rows) {
      list.append(make("div", {}, make("dt", {}, words), make("dd", {}, ...withCode(meaning))));
    }
    const head = make("h3", {}, title, make("span", {}, ...remark));
    find("#verbs", HTMLElement).append(make("section", {}, head, list));
  }
}
