/**
 * Node's workers, where there are any. There is no import, which a bundler for browsers would try to resolve.
 * @returns {typeof import('node:worker_threads') | undefined}
 */
export const nodeThreads = () => globalThis.process?.getBuiltinModule?.('node:worker_threads');
