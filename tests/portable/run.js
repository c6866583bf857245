// Runs the portable suite in Node, Deno or Bun. uvu sets the exit code.
import { runSuite } from './suite.js';

await runSuite();
