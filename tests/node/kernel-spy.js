// Watches the kernel calls of this thread. Import it before anything that makes an instance.
let watcher = null;

const { Instance } = WebAssembly;
WebAssembly.Instance = function (module, imports) {
  const watched =
    (name, kernel) =>
    (...args) => {
      const result = kernel(...args);
      watcher?.(name, args, imports.env.memory);
      return result;
    };
  const entries = Object.entries(new Instance(module, imports).exports);
  return { exports: Object.fromEntries(entries.map(([name, kernel]) => [name, watched(name, kernel)])) };
};

/** Calls `onCall(name, args, memory)` after each kernel call that `action` makes. */
export function watchKernels(action, onCall) {
  watcher = onCall;
  try {
    return action();
  } finally {
    watcher = null;
  }
}

/** A reduction's own count is of its results, so its terms are counted from the first words of along.h. */
function elementsOf(name, [count, , x, along], { buffer }) {
  if (count === 0 || !/^(sum|extreme)_/.test(name)) return count;
  return x === 0 ? 0 : new Int32Array(buffer, along, 3).reduce((product, length) => product * length);
}

/** What `action` returns, and how many elements it gave to the kernels whose names match a pattern. */
export function countElements(action) {
  const calls = [];
  const result = watchKernels(action, (name, args, memory) =>
    calls.push({ name, count: elementsOf(name, args, memory) }),
  );
  return { result, of: (pattern) => calls.reduce((sum, { name, count }) => sum + (pattern.test(name) ? count : 0), 0) };
}

/** Repeats `action` until other threads do some of its `size` elements, since the caller may get to all of them first. */
export async function untilShared(pattern, size, action) {
  for (let attempt = 0; attempt < 200; attempt++) {
    const own = countElements(action).of(pattern);
    if (own === 0) continue;
    if (own < size) return;
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  throw new Error('the work was never split');
}
