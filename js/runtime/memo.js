// Remembers a value for each list of numbers. The list is walked as it is made, so a look-up allocates nothing.

/** Past this many branches, all is forgotten. */
const MOST_BRANCHES = 16384;
/** Siblings are searched one by one, so there may be fewer of them. */
const SIBLING_WEIGHT = 32;

/** @template Value */
class Branch {
  /**
   * @param {number} key
   * @param {Branch<Value> | null} sibling
   */
  constructor(key, sibling) {
    this.key = key;
    this.sibling = sibling;
    /** @type {Branch<Value> | null} */
    this.child = null;
    /** @type {Value | null} */
    this.value = null;
  }
}

/** @template Value */
export class Memo {
  constructor() {
    /** @type {Branch<Value>} */
    this.root = new Branch(0, null);
    /** Where the list so far leads. */
    this.found = this.root;
    this.branches = 0;
  }

  begin() {
    if (this.branches > MOST_BRANCHES) [this.root.child, this.branches] = [null, 0];
    this.found = this.root;
  }

  /** @param {number} key */
  add(key) {
    const { found } = this;
    let next = found.child;
    while (next !== null && next.key !== key) next = next.sibling;
    if (next === null) {
      next = found.child = new Branch(key, found.child);
      this.branches += found.child.sibling ? SIBLING_WEIGHT : 1;
    }
    this.found = next;
  }

  /** @param {readonly (number | boolean)[]} keys */
  addAll(keys) {
    this.add(keys.length);
    for (let i = 0; i < keys.length; i++) this.add(+keys[i]);
  }
}
