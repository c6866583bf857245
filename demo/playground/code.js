import { formatList } from '../ui/format.js';
import { arrange } from './operations.js';

/**
 * @param {import('../ui/format.js').Value | string | number[] | number[][]} value
 * @returns {string}
 */
function literal(value) {
  if (Array.isArray(value)) return formatList(value.map(literal));
  if (typeof value === 'string') return `'${value}'`;
  if (typeof value === 'bigint') return `${value}n`;
  return Object.is(value, -0) ? '-0' : String(value);
}

/**
 * The call as a module that runs as it stands.
 * @param {import('./evaluate.js').Evaluation} evaluation
 */
export function codeFor({ op, operands, plainArguments, options, part }) {
  const declarations = operands.map(({ name, values, tensor: { dtype, shape } }) => {
    const settings = `{ dtype: '${dtype}', shape: ${formatList(shape)} }`;
    return `const ${name} = tensor(${formatList(values.map(literal))}, ${settings});`;
  });
  const settings = Object.entries(options).map(([key, value]) => `${key}: ${literal(value)}`);
  const names = operands.map(({ name }) => name);
  const callArguments = [
    ...arrange(op, names).map((each) => (Array.isArray(each) ? formatList(each) : each)),
    ...plainArguments.map(literal),
  ];
  if (settings.length > 0) callArguments.push(`{ ${settings.join(', ')} }`);

  return [
    `import { ${op}, tensor } from 'lanewise';`,
    ...declarations,
    `const result = ${op}(${callArguments.join(', ')})${part ? `.${part}` : ''}.toArray();`,
  ].join('\n');
}
