// The ways to run a program on its real layouts. Each gives the tensors that it returns and reads, by name.
import assert from 'node:assert/strict';
import { invoke, isRefusal } from './calls.js';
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
function compiledWays(tally) {
  let [closedOver, runs] = [{}, 0];
  const compiled = lanewise.compile((text, ...args) => {
    runs++;
    const { calls, returns, passed } = JSON.parse(text);
    const given = Object.fromEntries(passed.map((name, k) => [name, args[k]]));
    return interpret(calls, returns, { ...closedOver, ...given });
  });

  function call(calls, { program: { inputs, returns }, memory: { places, images } }, operands) {
    const names = Object.keys(inputs);
    // An earlier run's operand stands for this one's only if it has the same form and the same bytes.
    const kept = names.filter((name) => inputs[name].isClosedOver && isLasting(places[name], images));
    const closure = kept.map((name) => [name, { ...inputs[name], values: null }, places[name].key, places[name].start]);
    const passed = names.filter((name) => !kept.includes(name));
    closedOver = operands;
    return compiled(JSON.stringify({ calls, returns, passed, closure }), ...passed.map((name) => operands[name]));
  }

  function accepted(expected, operands) {
    const before = runs;
    const calls = expected.program.calls.filter(({ refusal }) => !refusal);
    return { results: call(calls, expected, operands), isRepeat: runs === before };
  }

  return {
    compiled(expected, operands) {
      const { results, isRepeat } = accepted(expected, operands);
      if (isRepeat) tally(`repeat with new ${expected.program.changed}`);
      return results;
    },
    'compiled again'(expected, operands) {
      const { results, isRepeat } = accepted(expected, operands);
      assert.ok(isRepeat, 'the function ran again for the same form');
      return results;
    },
    // An index may be out of range in a form that an earlier program ran with.
    refused(expected, operands) {
      const { calls } = expected.program;
      const unguarded = calls.map((call) => ({ ...call, refusal: undefined }));
      const isExpected = (error) =>
        isOverwriteError(error) || (isRefusal(error) && calls.some(({ refusal }) => refusal === error.name));
      assert.throws(() => call(unguarded, expected, operands), isExpected, 'a call should have been refused');
    },
  };
}

/** For one sequence of programs. `refused` runs a program that must throw, and leaves its memory unsettled. */
export function createWays(tally) {
  const { refused, ...compiled } = lanewise.compile ? compiledWays(tally) : {};
  return ({ calls }) => {
    const plain = { 'call by call': callByCall, fused };
    if (calls.some(({ op }) => OPERATIONS[op].needsValues)) return { ways: plain };
    return { ways: { ...plain, ...compiled }, refused: calls.some(({ refusal }) => refusal) && refused };
  };
}
