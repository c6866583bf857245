// Says which tables the steps of a pass can use. Which of them exist depends on values, and is left to the runtime.
import { fold, listNodes, nodeOf, withInputs } from './nodes.js';
import { listOffsets } from './transfer.js';

/**
 * @typedef {import('./nodes.js').Node} Node
 * @typedef {object} Recipe A table is known by its key and the values of its items.
 * @property {string} key
 * @property {{ buffer: number, offset: number }[]} items
 * @property {number} saving What the table saves in one run, as a share of what it costs.
 * @property {number} bytes
 * @property {import('./power-tables.js').TableKind} [kind] What fills it, or else:
 * @property {(values: Float64Array) => Node} [formula]
 */

/** Under this many elements, looking for a table costs more than it could save. */
const LEAST_SIZE = 256;

/**
 * Where each element of a load lies, in row-major order.
 * @param {Node} load
 */
export function itemsOf(load) {
  const { shape, strides, offset, buffer } = /** @type {import('./layouts.js').Place} */ (load.place);
  const sides = shape.map((length, axis) => ({ length, stride: strides[axis] })).reverse();
  return listOffsets(sides, 'stride', offset).map((at) => ({ buffer, offset: at }));
}

/**
 * @param {Node} node
 * @param {number} room
 * @returns {Recipe | undefined}
 */
function recipeFor({ kernel, inputs, size }, room) {
  const larger = kernel?.table?.larger;
  const kind = larger && size >= larger.breakEven && 2 * larger.bytes <= room ? larger : kernel?.table;
  if (!kind || size < LEAST_SIZE) return undefined;
  const values = kind.input === undefined ? undefined : inputs[kind.input];
  if (values && !(values.place && values.size <= Number(kind.mostValues))) return undefined;
  const count = values?.size ?? 1;
  const items = values ? itemsOf(values) : [];
  return {
    key: `${kernel?.name} ${kind.fill}`,
    items,
    saving: size / count / kind.breakEven,
    bytes: count * kind.bytes,
    kind,
  };
}

/**
 * @param {Node[]} roots
 * @param {number} room For all tables, in bytes.
 */
export function withTables(roots, room) {
  const nodes = listNodes(roots);
  for (const { table } of nodes) room -= table?.bytes ?? 0;
  /** @type {(node: Node, inputs: Node[]) => Node} */
  const attach = (node, inputs) => {
    const table = recipeFor(node, room);
    if (!table || table.bytes > room) return withInputs(node, inputs);
    room -= table.bytes;
    return nodeOf(node.type, node.shape, inputs, { kernel: node.kernel, table });
  };
  return roots.map(fold(nodes, attach));
}
