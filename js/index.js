export { createArena } from './ops/arena.js';
export { tensor } from './ops/create.js';
export { fromBytes } from './ops/from-bytes.js';
export { broadcastShapes, computeDtype, dtypeOf, resultDtype } from './ops/queries.js';
export * from './ops/table.js';
export { reshape, slice, transpose } from './ops/views.js';
export { init } from './runtime/loader.js';
export { compile } from './trace/compile.js';
export { fuse } from './trace/fuse.js';
