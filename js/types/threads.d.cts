/**
 * Splits costly calls on large inputs among `n` threads, the caller's included. They stay synchronous, and give
 * the same bits. `setThreads(1)` stops the workers, which never keep a process alive.
 *
 * A page must be cross-origin isolated. If it is not, this resolves to 1 and warns once.
 * @param n At least 1; more than 32 is taken as 32.
 * @returns The number of threads now in use.
 */
export function setThreads(n: number): Promise<number>;
