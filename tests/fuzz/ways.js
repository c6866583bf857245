// The ways to run a program on its real layouts. Each gives the tensors that it returns and reads, by name.
import assert from 'node:assert/strict';
import { invoke } from './calls.js';
import { denseCopy } from './elements.js';
import { isLasting } from './memory.js';
import { OPERATIONS } from './operations.js';
import { isOverwriteError } from './overwrites.js';
import { lanewise } from './package.js';

/** Puts what is read into `read`, and each refusal's message into `refusals`. */
function interpret(calls, returns, operands, { read, refusals } = {}) {
  const values = { ...operands };
  for (const call of calls) {
    const make = () => invoke(lanewise, call, (name) => values[name]);
    if (call.refusal) {
      const isExpected = (error) => {
        if (isOverwriteError(error)) throw error;
        refusals.push(error.message);
        return error.name === call.refusal;
      };
      assert.throws(make, isExpected, `${call.name} should be a ${call.refusal}`);
      continue;
    }
    values[call.name] = make();
    if (call.isRead && read) read[call.name] = denseCopy(values[call.name]);
  }
  return returns.length > 0 ? Object.fromEntries(returns.map((name) => [name, values[name]])) : undefined;
}

const callByCall = ({ program, settled }, operands, notes) => interpret(program.calls, settled, operands, notes);

const fused = ({ program }, operands, notes) =>
  lanewise.fuse(interpret)(program.calls, program.returns, operands, notes);

/**
 * One compiled function serves programs that differ in one thing. The calls reach it as a string, so a change in any
 * input is a change in nothing but the form of its arguments.
 */
function compiledWay() {
  let closedOver;
  const compiled = lanewise.compile((text, ...args) => {
    const { calls, returns, passed } = JSON.parse(text);
    return interpret(calls, returns, {
      ...closedOver,
      ...Object.fromEntries(passed.map((name, k) => [name, args[k]])),
    });
  });
  return ({ program: { inputs, calls, returns }, memory: { places, images } }, operands) => {
    const names = Object.keys(inputs);
    // An earlier run's operand stands for this one's only if it has the same form and the same bytes.
    const kept = names.filter((name) => inputs[name].isClosedOver && isLasting(places[name], images));
    const closure = kept.map((name) => [name, { ...inputs[name], values: null }, places[name].key, places[name].start]);
    const passed = names.filter((name) => !kept.includes(name));
    const text = JSON.stringify({ calls: calls.filter(({ refusal }) => !refusal), returns, passed, closure });
    closedOver = operands;
    return compiled(text, ...passed.map((name) => operands[name]));
  };
}

/** For one sequence of programs. */
export function createWays() {
  const compiled = lanewise.compile && compiledWay();
  return ({ calls }) => {
    const compiles = compiled && !calls.some(({ op }) => OPERATIONS[op].needsValues);
    return { 'call by call': callByCall, fused, ...(compiles && { compiled, 'compiled again': compiled }) };
  };
}
