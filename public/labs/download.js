// Fetches Python for a worker, which has no network.

/** The size and digest of each file in `python/`. Only a build with Python has it. */
const CONTENTS = "labs/pyodide.json";
const HARNESS = "labs/harness.py";
/** A download that brings nothing for this long has failed. */
const MILLISECONDS_OF_SILENCE = 60_000;

/**
 * Progress is measured against the listed sizes, since a host that compresses gives another length or none.
 * @param {(name: string) => string} addressOf
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<Record<string, ArrayBuffer>>} The bytes of each file, by its path from the app's folder.
 */
export async function downloadPython(addressOf, onProgress) {
  const stopper = new AbortController();
  const giveUpLater = () => setTimeout(() => stopper.abort(), MILLISECONDS_OF_SILENCE);
  let timer = giveUpLater();

  /** @type {(name: string, onBytes?: (count: number) => void) => Promise<Blob>} */
  const download = (name, onBytes) =>
    readAll(addressOf(name), stopper.signal, (count) => {
      clearTimeout(timer);
      timer = giveUpLater();
      onBytes?.(count);
    }).catch(() => Promise.reject(new Error(`${name} could not be downloaded.`)));

  try {
    onProgress(0);
    const [list, harness] = await Promise.all([download(CONTENTS), download(HARNESS)]);
    /** @type {[string, {size: number}][]} */
    const contents = Object.entries(JSON.parse(await list.text()));
    const total = contents.reduce((sum, [, { size }]) => sum + size, 0);
    let received = 0;
    const files = contents.map(async ([name, { size }]) => {
      const blob = await download(name, (count) => (received += count) < total && onProgress(received / total));
      if (blob.size !== size) throw new Error(`${name} is not the file of this build.`);
      return [name, await blob.arrayBuffer()];
    });
    const bytes = Object.fromEntries([...(await Promise.all(files)), [HARNESS, await harness.arrayBuffer()]]);
    onProgress(1);
    return bytes;
  } catch (error) {
    stopper.abort();
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

/** @type {(address: string, signal: AbortSignal, onBytes: (count: number) => void) => Promise<Blob>} */
async function readAll(address, signal, onBytes) {
  // The names stay the same from one Pyodide to the next, so the browser's own copy is checked with the host.
  const { ok, body } = await fetch(address, { signal, cache: "no-cache" });
  if (!ok || !body) throw new Error(address);
  const reader = body.getReader();
  const chunks = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    chunks.push(part.value);
    onBytes(part.value.length);
  }
  return new Blob(chunks);
}
