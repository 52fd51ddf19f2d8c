// The types of what `content.py` and the worker's bundling put in `built/`.

declare module "*/built/module.gz" {
  const base64: string;
  export default base64;
}

declare module "*/built/worker.txt" {
  const script: string;
  export default script;
}

declare module "*/built/content.json" {
  export const examples: { section: string; title: string; state: unknown }[];
  export const verbs: { heading: string; rows: { words: string; meaning: string }[] }[];
}
