import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const PYTHON = fileURLToPath(new URL('../../.toolchain/python/bin/python', import.meta.url));

/** What the code writes to its standard output, as bytes. `make test-demo` installs this Python, with NumPy. */
export const runPython = (code) => execFileSync(PYTHON, ['-c', `import io, json, sys\nimport numpy as np\n${code}`]);
