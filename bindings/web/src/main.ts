// Starts the page.

import { find } from "./dom";
import { compileModule, Engine } from "./engine";
import { Page } from "./page";
import { showVerbs } from "./verbs";

async function start(): Promise<void> {
  showVerbs();
  const module = await compileModule();
  const drawing = new Engine(module);
  const helper = new Engine(module);
  const declarations = await helper.call("declarations", null);
  if ("fault" in declarations) throw new Error(declarations.fault.message);
  await new Page(drawing, helper, declarations.value).openAddress();
}

start().catch((error: unknown): void => {
  find("#stage", HTMLElement).ariaBusy = "false";
  find("#notes", HTMLElement).textContent = `This browser cannot run the page: ${error}`;
});
