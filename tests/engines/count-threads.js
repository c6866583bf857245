// Starts, uses and stops workers over and over, and prints how many threads that leaves in the process. Linux only.
import { readdirSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { pow } from 'lanewise';
import { setThreads } from 'lanewise/threads';

const threadCount = () => readdirSync('/proc/self/task').length;

/** Threads end in their own time, and an engine's own helpers come and go. */
async function settledCount(hoped) {
  for (let waits = 0; waits < 300 && threadCount() > hoped; waits++) await setTimeout(50);
  return threadCount();
}

async function cycle() {
  await setThreads(4);
  pow(new Float32Array(1 << 20).fill(2), 2.2);
  const count = threadCount();
  await setThreads(1);
  return count;
}

// The first cycles also start the engine's helpers.
for (let i = 0; i < 3; i++) await cycle();
await setTimeout(500);
const before = threadCount();
let most = 0;
for (let i = 0; i < 10; i++) most = Math.max(most, await cycle());
const after = await settledCount(before);
console.log(JSON.stringify({ running: most - after, left: Math.max(0, after - before) }));
