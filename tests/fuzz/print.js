// A program as JavaScript that runs from the repository's root.
import { inspect } from 'node:util';
import { resolve } from './calls.js';
import { OPERATIONS } from './operations.js';

const spell = (value) => inspect(value, { depth: null, breakLength: Infinity, compact: true, maxArrayLength: null });
const named = (name) => ({ [inspect.custom]: () => name });
const withoutDefaults = (input) =>
  Object.fromEntries(Object.entries(input).filter(([key, value]) => key === 'plain' || (value ?? false) !== false));

function spellCall({ name, op, args, out, part, isRead }) {
  const given = resolve(
    out && !OPERATIONS[op].writesFirst ? args.with(-1, { ...args.at(-1), out: { ref: out } }) : args,
    named,
  );
  const call = `lanewise.${op}(${given.map(spell).join(', ')})${part === undefined ? '' : `[${spell(part)}]`}`;
  return `const ${name} = attempt(() => ${call});${isRead ? ` ${name}?.toArray?.();` : ''}`;
}

function spellProgram({ inputs, calls, returns, changed }, way) {
  const names = Object.keys(inputs).join(', ');
  const wrap = { fused: 'lanewise.fuse', compiled: 'lanewise.compile' }[way.split(' ')[0]] ?? '';
  return [
    `{${changed ? ` // The first program, but for: ${changed}` : ''}`,
    '  const { operands } = layOut({',
    ...Object.entries(inputs).map(([name, input]) => `    ${name}: ${spell(withoutDefaults(input))},`),
    '  });',
    `  const run = ${wrap}((${names}) => {`,
    ...calls.map((call) => `    ${spellCall(call)}`),
    `    return { ${[...new Set(wrap ? returns : calls.map(({ name }) => name))].join(', ')} };`,
    '  });',
    '  console.log(run(...Object.values(operands)), operands);',
    '}',
  ];
}

export const print = (programs, way, threads) =>
  [
    "import { layOut } from './tests/fuzz/memory.js';",
    "import { lanewise, setThreads } from './tests/fuzz/package.js';",
    'const attempt = (call) => { try { return call(); } catch (error) { console.log(String(error)); } };',
    `await setThreads(${threads});`,
    ...programs.flatMap((program) => spellProgram(program, way)),
  ].join('\n');
