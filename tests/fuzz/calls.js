// A program is plain data: { inputs, calls, returns }. Inputs are by name, as in memory.js. A call is
// { name, op, args, out?, part?, isRead?, refusal? }, where { ref: name } in `args` stands for an input or a result.
import { OPERATIONS } from './operations.js';

const isRecord = (value) => typeof value === 'object' && value !== null;

/** Replaces each { ref } in nested arguments. */
export function resolve(value, lookUp) {
  if (!isRecord(value)) return value;
  if (value.ref) return lookUp(value.ref);
  if (Array.isArray(value)) return value.map((item) => resolve(item, lookUp));
  const resolved = {};
  for (const key in value) if (value[key] !== undefined) resolved[key] = resolve(value[key], lookUp);
  return resolved;
}

/** The names that a call reads. */
export function operandsOf({ args }) {
  const names = [];
  resolve(args, (name) => names.push(name));
  return names;
}

export function invoke(library, { op, args, out, part }, lookUp, target = out && lookUp(out)) {
  const given = resolve(args, lookUp);
  if (OPERATIONS[op].writesFirst) given[0] = target ?? given[0];
  else if (target !== undefined) given.at(-1).out = target;
  const result = library[op](...given);
  // A bare target comes back as it is.
  if (ArrayBuffer.isView(result)) return library.tensor(result);
  return part === undefined ? result : result[part];
}

/** A refusal names its call. Any other error is a fault. */
export const isRefusal = (error) =>
  (error instanceof TypeError || error instanceof RangeError) && /^[a-z][a-zA-Z0-9]+: /.test(error.message);
