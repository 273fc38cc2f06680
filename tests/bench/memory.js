import { load } from "../../dist/lib/malpan.js";

/** The module keeps its memory to itself, so it is caught as it is made. */
export async function loadWatchingMemory() {
  const { instantiate } = WebAssembly;
  let memory;
  WebAssembly.instantiate = async (...values) => {
    const made = await instantiate(...values);
    // The first is the engine's, and the second the detector's.
    memory ??= Object.values(made.instance.exports).find(
      (each) => each instanceof WebAssembly.Memory,
    );
    return made;
  };
  const malpan = await load();
  WebAssembly.instantiate = instantiate;
  return { malpan, megabytes: () => (memory.buffer.byteLength / 2 ** 20).toFixed(1) };
}
