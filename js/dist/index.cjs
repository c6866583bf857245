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
  acos: () => import_core.acos,
  add: () => import_core.add,
  adjacentDifference: () => import_core.adjacentDifference,
  arange: () => import_core.arange,
  argmax: () => import_core.argmax,
  argmin: () => import_core.argmin,
  asin: () => import_core.asin,
  assign: () => import_core.assign,
  atan: () => import_core.atan,
  atan2: () => import_core.atan2,
  bincount: () => import_core.bincount,
  bitwiseAnd: () => import_core.bitwiseAnd,
  bitwiseNot: () => import_core.bitwiseNot,
  bitwiseOr: () => import_core.bitwiseOr,
  bitwiseXor: () => import_core.bitwiseXor,
  broadcastShapes: () => import_core.broadcastShapes,
  cast: () => import_core.cast,
  ceil: () => import_core.ceil,
  clamp: () => import_core.clamp,
  compile: () => import_core.compile,
  compress: () => import_core.compress,
  computeDtype: () => import_core.computeDtype,
  concat: () => import_core.concat,
  cos: () => import_core.cos,
  createArena: () => import_core.createArena,
  cumsum: () => import_core.cumsum,
  diff: () => import_core.diff,
  div: () => import_core.div,
  dtypeOf: () => import_core.dtypeOf,
  equal: () => import_core.equal,
  erf: () => import_core.erf,
  exp: () => import_core.exp,
  exp2: () => import_core.exp2,
  expm1: () => import_core.expm1,
  floor: () => import_core.floor,
  floorDiv: () => import_core.floorDiv,
  fromBytes: () => import_core.fromBytes,
  full: () => import_core.full,
  fuse: () => import_core.fuse,
  greater: () => import_core.greater,
  greaterEqual: () => import_core.greaterEqual,
  hypot: () => import_core.hypot,
  init: () => import_core.init,
  leftShift: () => import_core.leftShift,
  less: () => import_core.less,
  lessEqual: () => import_core.lessEqual,
  log: () => import_core.log,
  log10: () => import_core.log10,
  log1p: () => import_core.log1p,
  log2: () => import_core.log2,
  logSoftmax: () => import_core.logSoftmax,
  max: () => import_core.max,
  maximum: () => import_core.maximum,
  mean: () => import_core.mean,
  min: () => import_core.min,
  minimum: () => import_core.minimum,
  mod: () => import_core.mod,
  mul: () => import_core.mul,
  neg: () => import_core.neg,
  nonzero: () => import_core.nonzero,
  notEqual: () => import_core.notEqual,
  pad: () => import_core.pad,
  pow: () => import_core.pow,
  pows: () => import_core.pows,
  put: () => import_core.put,
  reshape: () => import_core.reshape,
  resultDtype: () => import_core.resultDtype,
  rightShift: () => import_core.rightShift,
  round: () => import_core.round,
  sigmoid: () => import_core.sigmoid,
  sign: () => import_core.sign,
  sin: () => import_core.sin,
  slice: () => import_core.slice,
  softmax: () => import_core.softmax,
  sqrt: () => import_core.sqrt,
  stack: () => import_core.stack,
  sub: () => import_core.sub,
  sum: () => import_core.sum,
  take: () => import_core.take,
  takeAlongAxis: () => import_core.takeAlongAxis,
  tan: () => import_core.tan,
  tanh: () => import_core.tanh,
  tensor: () => import_core.tensor,
  topk: () => import_core.topk,
  transpose: () => import_core.transpose,
  uniqueConsecutive: () => import_core.uniqueConsecutive,
  vecdot: () => import_core.vecdot,
  where: () => import_core.where,
  windows: () => import_core.windows
});
module.exports = __toCommonJS(stdin_exports);
var import_core = require("./core.cjs");
