// Remembers a value for each list of keys. The list is walked as it is made, so a look-up allocates nothing.

const NEGATIVE_ZERO = /* @__PURE__ */ Symbol();
const LIST = /* @__PURE__ */ Symbol();

/** Where the keys so far lead. */
export class Branch {
  /** @param {Cache} cache */
  constructor(cache) {
    this.cache = cache;
    // Most have one child.
    /** @type {unknown} */
    this.key = LIST;
    /** @type {Branch | null} */
    this.child = null;
    /** @type {Map<unknown, Branch> | null} */
    this.others = null;
    /** @type {any} */
    this.value = null;
  }

  /** @type {(key: unknown) => Branch} */
  next(key) {
    return (this.key === key ? this.child : this.others?.get(key)) ?? this.grow(key);
  }

  /** @type {(key: number) => Branch} The same for an integer, which engines compare sooner where they meet nothing else. */
  nextInteger(key) {
    return typeof this.key === 'number' && this.key === key ? /** @type {Branch} */ (this.child) : this.next(key);
  }

  /** @param {unknown} key */
  grow(key) {
    const child = new Branch(this.cache);
    this.cache.weight++;
    if (this.child || Number.isNaN(key)) (this.others ??= new Map()).set(key, child);
    else [this.key, this.child] = [key, child];
    return child;
  }

  /** @param {readonly number[]} keys As many as the keys so far imply. */
  nextAll(keys) {
    let branch = /** @type {Branch} */ (this);
    for (let i = 0; i < keys.length; i++) branch = branch.nextInteger(keys[i]);
    return branch;
  }

  /**
   * @param {unknown} value A primitive, or nested arrays of them.
   * @returns {Branch}
   */
  nextValue(value) {
    if (!Array.isArray(value)) return this.next(Object.is(value, -0) ? NEGATIVE_ZERO : value);
    let branch = this.next(LIST).next(value.length);
    for (let i = 0; i < value.length; i++) branch = branch.nextValue(value[i]);
    return branch;
  }
}

export class Cache {
  /** @param {number} mostWeight Past this, all is forgotten. A key weighs 1, and a value what its maker adds. */
  constructor(mostWeight) {
    this.mostWeight = mostWeight;
    this.weight = 0;
    this.root = new Branch(this);
  }

  begin() {
    if (this.weight > this.mostWeight) [this.root, this.weight] = [new Branch(this), 0];
    return this.root;
  }
}
