// A file that is read in ranges. It stays open until the process ends.
import { fstatSync, openSync, read, readSync } from 'node:fs';
import { promisify } from 'node:util';
import { naming } from './text.js';

const readAsync = promisify(read);

const CHANGED = 'the file changed while it was being read';

export class InputFile {
  /** @param {string} path */
  constructor(path) {
    this.path = path;
    this.fd = openSync(path, 'r');
    this.stats = fstatSync(this.fd);
    if (!this.stats.isFile()) throw new Error('it is not a regular file');
    this.length = this.stats.size;
  }

  /**
   * For headers and other short ranges. As a Uint8Array's, it stops at the end.
   * @param {number} begin
   * @param {number} end
   */
  subarray(begin, end) {
    const bytes = new Uint8Array(Math.max(0, Math.min(end, this.length) - begin));
    for (let filled = 0; filled < bytes.length;) {
      const bytesRead = readSync(this.fd, bytes, filled, bytes.length - filled, begin + filled);
      if (bytesRead === 0) throw new Error(CHANGED);
      filled += bytesRead;
    }
    return bytes;
  }

  /**
   * @param {Uint8Array} bytes
   * @param {number} position
   */
  fill(bytes, position) {
    return naming(this.path, async () => {
      for (let filled = 0; filled < bytes.length;) {
        const { bytesRead } = await readAsync(this.fd, bytes, filled, bytes.length - filled, position + filled);
        if (bytesRead === 0) throw new Error(CHANGED);
        filled += bytesRead;
      }
      return bytes;
    });
  }

  assertUnchanged() {
    const { size, mtimeMs } = fstatSync(this.fd);
    if (size !== this.length || mtimeMs !== this.stats.mtimeMs) throw new Error(`${this.path}: ${CHANGED}`);
  }
}
