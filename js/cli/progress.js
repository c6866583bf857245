// Progress goes to standard error: one line that is redrawn on a terminal, and a line for each tensor in a pipe.
import { bytesText, printable } from './text.js';

const REDRAW_MS = 100;

/** @param {number} seconds */
function durationText(seconds) {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 90 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export class Progress {
  #done = 0;
  #start = performance.now();
  #drawn = -Infinity;

  /** @param {number} total In bytes. */
  constructor(total) {
    this.total = total;
  }

  /**
   * @param {string} name Of a tensor or a file.
   * @param {number} bytes
   * @param {boolean} isLast Whether these bytes complete it.
   */
  advance(name, bytes, isLast) {
    const { stderr } = process;
    this.#done += bytes;
    const share = this.total ? this.#done / this.total : 1;
    const percent = `${String(Math.floor(100 * share)).padStart(3)}%`;
    const now = performance.now();
    if (!stderr.isTTY) {
      if (isLast) stderr.write(`${percent}  ${printable(name)}\n`);
    } else if (share > 0 && now - this.#drawn >= REDRAW_MS) {
      this.#drawn = now;
      const left = durationText(((now - this.#start) / 1000) * (1 / share - 1));
      const line = `${percent} of ${bytesText(this.total)}, ${left} left  ${printable(name)}`;
      stderr.write(`\r${line.slice(0, (stderr.columns || 80) - 1)}\x1b[K`);
    }
  }

  clear() {
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  }
}
