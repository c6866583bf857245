// What is done to each block: convert the inputs, run one kernel, convert its outcome.
import { computeType } from '../tensor/dtypes.js';
import { hasKernel, route } from './conversions.js';

/** @typedef {import('../tensor/dtypes.js').Type} Type */

export class Program {
  /**
   * @param {string[][]} before For each input, the kernels that convert it.
   * @param {string} kernel
   * @param {string[]} after
   * @param {Type} type Of the result.
   */
  constructor(before, kernel, after, type) {
    this.before = before;
    this.kernel = kernel;
    this.after = after;
    this.type = type;
    /** @type {number[] | null} Set when the kernel is worth another thread: the bytes per element of its inputs. */
    this.threadedInputBytes = null;
  }
}

/**
 * @typedef {object} Source How an input reaches an operation.
 * @property {Type} from What it is stored as.
 * @property {Type} via What it is rounded to: the operation's dtype, or float32 for a plain value beside halves.
 */

/**
 * @param {Source} source
 * @param {Type} to
 */
export const sourceRoute = ({ from, via }, to) => [...route(from, via), ...(via === to ? [] : route(via, to))];

/**
 * Uses the kernel `<name>_<dtype>` where there is one; otherwise halves are widened, computed and narrowed.
 * @param {string} name
 * @param {Source[]} sources
 * @param {Type} type
 * @param {Type} [resultType] When the kernel's result is not of the dtype that it computes in.
 */
export function elementwiseProgram(name, sources, type, resultType) {
  const isFused = sources.every(({ via }) => via === type) && hasKernel(`${name}_${type.name}`);
  const kernelType = isFused ? type : computeType(type);
  const before = sources.map((source) => sourceRoute(source, kernelType));
  const after = resultType || kernelType === type ? [] : route(kernelType, type);
  return new Program(before, `${name}_${kernelType.name}`, after, resultType ?? type);
}

/**
 * @param {Type} from
 * @param {Type} to
 * @param {boolean} [toNearest]
 */
export function castProgram(from, to, toNearest) {
  const chain = route(from, to, toNearest);
  const last = chain.pop() ?? `copy_${to.bytes * 8}`;
  return new Program([chain], last, [], to);
}
