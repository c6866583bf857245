// One run of the portable suite, in whatever engine imports this.
import { init, pow } from 'lanewise';
import { setThreads } from 'lanewise/threads';
import { runSuite } from '../portable/suite.js';

const MOST_CALLS = 500;

/** Notes the shared memories that are made, which are the workers'. */
function watchSharedMemories() {
  const memories = [];
  WebAssembly.Memory = new Proxy(WebAssembly.Memory, {
    construct(Memory, [descriptor]) {
      const memory = new Memory(descriptor);
      if (descriptor.shared) memories.push(memory);
      return memory;
    },
  });
  return memories;
}

/** The caller finishes whatever a worker leaves, so right results do not show that one ran. A power in its memory does. */
function isComputedIn(memory) {
  const [bases, exponents] = [7, 5].map((value) => new Float32Array(1 << 20).fill(value));
  for (let calls = 0; calls < MOST_CALLS; calls++) {
    pow(bases, exponents);
    if (new Float32Array(memory.buffer).includes(7 * 7 * 7 * 7 * 7)) return true;
  }
  return false;
}

export async function runScenario({ moduleBytes, threads = 1 }) {
  const warnings = [];
  console.warn = (message) => warnings.push(message);
  const memories = watchSharedMemories();
  if (moduleBytes) init(moduleBytes);
  await setThreads(threads);
  // Asking again must not warn again.
  const threadsInUse = await setThreads(threads);
  const busyWorkers = memories.filter(isComputedIn).length;
  return { ...(await runSuite()), threadsInUse, busyWorkers, warnings };
}
