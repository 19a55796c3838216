// What tessellab.js uses of worker.js, which the build writes beside it.

export default function init(options: { module_or_path: unknown }): Promise<unknown>;

/** The JSON result of a link, as text. */
export function run(link: string): string;
