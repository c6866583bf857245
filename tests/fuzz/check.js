// Runs programs in every way, and compares their results, their refusals and all of their memory with the oracle's.
import assert from 'node:assert/strict';
import { bytesIn, denseCopy, firstDifference, isNaNAt, layoutOf, storageOf } from './elements.js';
import { layOut, storageAt } from './memory.js';
import { consultOracle } from './oracle.js';
import { isOverwriteError, usesOverwritten } from './overwrites.js';
import { createWays } from './ways.js';

function assertSame(name, tensor, expectedTensor) {
  const [got, expected] = [denseCopy(tensor), denseCopy(expectedTensor)];
  const formOf = ({ dtype, shape, data }) => `${dtype} [${shape}] in a ${data.constructor.name}`;
  if (formOf(got) !== formOf(expected)) assert.fail(`${name} is ${formOf(got)}, not ${formOf(expected)}`);
  const at = firstDifference(got.dtype, got.data, expected.data);
  if (at >= 0) assert.fail(`element ${at} of ${name} is ${got.data[at]}, not ${expected.data[at]}`);
}

function assertLayout(name, tensor, expected) {
  const [got, wanted] = [tensor, expected].map((x) => {
    const { strides, offset, data } = layoutOf(x);
    return `strides [${strides}] and offset ${offset} in ${data.length}`;
  });
  if (got !== wanted) assert.fail(`${name} has ${got}, not ${wanted}`);
}

function assertMemory(regions, expected) {
  const { places } = expected.memory;
  const written = expected.program.calls.map(({ out }) => places[expected.homes[out]]).filter(Boolean);
  for (const [key, wanted] of Object.entries(expected.regions)) {
    const bytes = regions[key];
    if (bytesIn(bytes).equals(wanted)) continue;
    // The bits of a NaN that was written are open.
    for (const place of written.filter((other) => other.key === key)) {
      const [got, right] = [regions, expected.regions].map((all) => storageAt(place, all));
      const unit = storageOf(place.dtype).BYTES_PER_ELEMENT;
      for (let i = 0, at = place.start; i < got.length; i++, at += unit)
        if (isNaNAt(place.dtype, got, i) && isNaNAt(place.dtype, right, i))
          for (let byte = at; byte < at + unit; byte++) bytes[byte] = wanted[byte];
    }
    if (bytesIn(bytes).equals(wanted)) continue;
    const at = bytes.findIndex((byte, i) => byte !== wanted[i]);
    const owners = Object.entries(places)
      .filter(([, place]) => place.key === key && place.start <= at && at < place.end)
      .map(([name, { start }]) => `byte ${at - start} of ${name}`);
    assert.fail(`${owners.join(', ') || `guard byte ${at} of ${key}`} is ${bytes[at]}, not ${wanted[at]}`);
  }
}

function checkWay(run, expected, tally) {
  const { operands, regions } = layOut(expected.program.inputs, expected.memory);
  const notes = { read: {}, refusals: [] };
  let results;
  try {
    results = run(expected, operands, notes);
  } catch (error) {
    if (!isOverwriteError(error) || !usesOverwritten(expected)) throw error;
    return void tally('overwritten');
  }
  for (const [name, tensor] of Object.entries(notes.read)) assertSame(name, tensor, expected.read[name]);
  for (const name of new Set([
    ...expected.program.returns.filter((name) => !(name in operands)),
    ...Object.keys(results ?? {}),
  ])) {
    assertSame(name, results[name], expected.values[name]);
    assertLayout(name, results[name], expected.values[name]);
  }
  assertMemory(regions, expected);
  return notes.refusals;
}

/** The first failure in a sequence of programs, as `{ index, way, error }`. `tally` is told what was covered. */
export function findFailure(programs, tally = () => {}) {
  const waysFor = createWays(tally);
  for (const [index, program] of programs.entries()) {
    let way = 'on dense copies';
    try {
      const expected = consultOracle(program, tally);
      const refusals = {};
      const { ways, refused } = waysFor(expected.program);
      for (const [name, run] of Object.entries(ways)) {
        way = name;
        refusals[way] = checkWay(run, expected, tally);
        if (way === 'fused' && refusals.fused) assert.deepEqual(refusals.fused, refusals['call by call']);
        tally(way);
      }
      if (!refused) continue;
      way = 'compiled with its refusals';
      refused(expected, layOut(program.inputs, expected.memory).operands);
      tally(way);
    } catch (error) {
      return { index, way, error };
    }
  }
  return undefined;
}
