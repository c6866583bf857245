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
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  abs: () => import_core.abs,
  add: () => import_core.add,
  adjacentDifference: () => import_core.adjacentDifference,
  broadcastShapes: () => import_core.broadcastShapes,
  cast: () => import_core.cast,
  computeDtype: () => import_core.computeDtype,
  createArena: () => import_core.createArena,
  diff: () => import_core.diff,
  div: () => import_core.div,
  dtypeOf: () => import_core.dtypeOf,
  equal: () => import_core.equal,
  fromBytes: () => import_core.fromBytes,
  greater: () => import_core.greater,
  greaterEqual: () => import_core.greaterEqual,
  init: () => import_core.init,
  less: () => import_core.less,
  lessEqual: () => import_core.lessEqual,
  maximum: () => import_core.maximum,
  minimum: () => import_core.minimum,
  mul: () => import_core.mul,
  notEqual: () => import_core.notEqual,
  pow: () => import_core.pow,
  pows: () => import_core.pows,
  resultDtype: () => import_core.resultDtype,
  sub: () => import_core.sub,
  tensor: () => import_core.tensor,
  uniqueConsecutive: () => import_core.uniqueConsecutive,
  where: () => import_core.where
});
module.exports = __toCommonJS(stdin_exports);
var import_core = require("./core.cjs");
