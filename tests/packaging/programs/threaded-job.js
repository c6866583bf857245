import { pow } from 'lanewise';
import { setThreads } from 'lanewise/threads';

const MOST_CALLS = 500;

/** The caller finishes whatever a worker leaves, so only a power in a worker's memory shows that it ran. */
export async function threadedJob() {
  let workerMemory;
  WebAssembly.Memory = new Proxy(WebAssembly.Memory, {
    construct: (Memory, [descriptor]) =>
      descriptor.shared ? (workerMemory = new Memory(descriptor)) : new Memory(descriptor),
  });
  const threads = await setThreads(2);
  const [bases, exponents] = [7, 5].map((value) => new Float32Array(1 << 20).fill(value));
  let [isRight, hasWorkerRun] = [true, false];
  for (let calls = 0; calls < MOST_CALLS && !hasWorkerRun; calls++) {
    isRight &&= pow(bases, exponents).data.every((power) => power === 16807);
    hasWorkerRun = new Float32Array(workerMemory.buffer).includes(16807);
  }
  return { threads, isRight, hasWorkerRun };
}
