// The source of a user's loops for a reduction. They read memory in order, add in doubles and ignore NaN.

function alongRows(op, rows, length) {
  const [first, step, result] = {
    sum: ['0', 'kept += value;', 'kept'],
    mean: ['0', 'kept += value;', `kept / ${length}`],
    max: ['-Infinity', 'if (value > kept) kept = value;', 'kept'],
    argmax: ['-Infinity', 'if (value > kept) { kept = value; index = i; }', 'index'],
  }[op];
  return `for (let row = 0; row < ${rows}; row++) {
    let kept = ${first}, index = 0;
    for (let i = 0; i < ${length}; i++) { const value = x[row * ${length} + i]; ${step} }
    out[row] = ${result};
  }`;
}

function downColumns(op, rows, columns) {
  const [first, step, last] = {
    sum: ['0', 'kept[i] += value;', 'out.set(kept);'],
    mean: ['0', 'kept[i] += value;', `for (let i = 0; i < ${columns}; i++) out[i] = kept[i] / ${rows};`],
    max: ['-Infinity', 'if (value > kept[i]) kept[i] = value;', 'out.set(kept);'],
    argmax: ['-Infinity', 'if (value > kept[i]) { kept[i] = value; out[i] = row; }', ''],
  }[op];
  return `const kept = new Float64Array(${columns}).fill(${first});
    for (let row = 0; row < ${rows}; row++) {
      for (let i = 0; i < ${columns}; i++) { const value = x[row * ${columns} + i]; ${step} }
    }
    ${last}`;
}

export function reductionLoops({ op, axis, inputs: [{ shape, size }] }) {
  if (axis === undefined) return alongRows(op, 1, size);
  return (axis === 0 ? downColumns : alongRows)(op, ...shape);
}
