// A table is built once the work done without it has cost about as much as building it would. So no pattern of calls
// takes more than twice the time that the better choice would have.

/** @template Key */
export class TableCache {
  /** @param {number} length How many of the latest keys are remembered. */
  constructor(length) {
    this.length = length;
    /** @type {{ key: Key, spent: number, table: Uint8Array | null }[]} The latest first. */
    this.entries = [];
  }

  /**
   * @param {Key} key
   * @param {number} saving What the table would save now, as a share of what it costs.
   * @param {() => Uint8Array} build
   */
  request(key, saving, build) {
    const { entries } = this;
    let at = 0;
    while (at < entries.length && entries[at].key !== key) at++;
    const entry = entries[at] ?? { key, spent: 0, table: null };
    for (at = Math.min(at, this.length - 1); at > 0; at--) entries[at] = entries[at - 1];
    entries[0] = entry;
    entry.spent += saving;
    return entry.spent < 1 ? null : (entry.table ??= build());
  }
}
