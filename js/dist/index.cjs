// Generated from js/ by `make dist`.
"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod2) => __copyProps(__defProp({}, "__esModule", { value: true }), mod2);
var stdin_exports = {};
__export(stdin_exports, {
  abs: () => import_core.abs,
  add: () => import_core.add,
  adjacentDifference: () => import_core.adjacentDifference,
  argmax: () => import_core.argmax,
  argmin: () => import_core.argmin,
  broadcastShapes: () => import_core.broadcastShapes,
  cast: () => import_core.cast,
  ceil: () => import_core.ceil,
  clamp: () => import_core.clamp,
  compile: () => import_core.compile,
  computeDtype: () => import_core.computeDtype,
  createArena: () => import_core.createArena,
  cumsum: () => import_core.cumsum,
  diff: () => import_core.diff,
  div: () => import_core.div,
  dtypeOf: () => import_core.dtypeOf,
  equal: () => import_core.equal,
  exp: () => import_core.exp,
  exp2: () => import_core.exp2,
  expm1: () => import_core.expm1,
  floor: () => import_core.floor,
  floorDiv: () => import_core.floorDiv,
  fromBytes: () => import_core.fromBytes,
  fuse: () => import_core.fuse,
  greater: () => import_core.greater,
  greaterEqual: () => import_core.greaterEqual,
  init: () => import_core.init,
  less: () => import_core.less,
  lessEqual: () => import_core.lessEqual,
  log: () => import_core.log,
  log10: () => import_core.log10,
  log1p: () => import_core.log1p,
  log2: () => import_core.log2,
  max: () => import_core.max,
  maximum: () => import_core.maximum,
  mean: () => import_core.mean,
  min: () => import_core.min,
  minimum: () => import_core.minimum,
  mod: () => import_core.mod,
  mul: () => import_core.mul,
  neg: () => import_core.neg,
  notEqual: () => import_core.notEqual,
  pow: () => import_core.pow,
  pows: () => import_core.pows,
  reshape: () => import_core.reshape,
  resultDtype: () => import_core.resultDtype,
  round: () => import_core.round,
  sigmoid: () => import_core.sigmoid,
  sign: () => import_core.sign,
  slice: () => import_core.slice,
  sqrt: () => import_core.sqrt,
  sub: () => import_core.sub,
  sum: () => import_core.sum,
  take: () => import_core.take,
  tanh: () => import_core.tanh,
  tensor: () => import_core.tensor,
  transpose: () => import_core.transpose,
  uniqueConsecutive: () => import_core.uniqueConsecutive,
  vecdot: () => import_core.vecdot,
  where: () => import_core.where
});
module.exports = __toCommonJS(stdin_exports);
var import_core = require("./core.cjs");
