// The programs in types/ compile against the real declarations of the web and of other libraries.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import current from 'typescript';
import old from 'typescript-5.6';

const folder = fileURLToPath(new URL('types/', import.meta.url));
const PROGRAMS = readdirSync(folder);

function errorsOf(ts, names) {
  const options = {
    strict: true,
    noEmit: true,
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.NodeNext,
    types: ['@webgpu/types'],
  };
  const host = { ...ts.createCompilerHost(options), getCurrentDirectory: () => folder };
  const program = ts.createProgram(
    names.map((name) => folder + name),
    options,
    host,
  );
  // Faults inside other libraries' declarations are not ours to find.
  const ours = program.getSourceFiles().filter(({ fileName }) => !fileName.includes('/node_modules/'));
  assert.ok(ours.some(({ fileName }) => fileName.endsWith('/js/types/tensor.d.cts')));
  const errors = ours.flatMap((file) => [
    ...program.getSyntacticDiagnostics(file),
    ...program.getSemanticDiagnostics(file),
  ]);
  return ts.formatDiagnostics([...program.getOptionsDiagnostics(), ...errors], host);
}

test(`TypeScript ${current.version}`, () => assert.equal(errorsOf(current, PROGRAMS), ''));

test(`TypeScript ${old.version}, whose typed arrays do not say what buffer they have`, () => {
  assert.equal(
    errorsOf(
      old,
      PROGRAMS.filter((name) => name !== 'shared-memory.ts'),
    ),
    '',
  );
});
