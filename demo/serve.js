import { OUTPUT_FOLDER, buildDemo } from './build.js';
import { ISOLATION_HEADERS, serveFolder } from './static-server.js';

const DEFAULT_PORT = '8080';

/** @param {string} message */
function fail(message) {
  console.error(message);
  process.exit(1);
}

const port = process.env.PORT || DEFAULT_PORT;
if (!/^\d+$/.test(port) || Number(port) > 65535) fail(`PORT is "${port}", but must be a number from 0 to 65535.`);

await buildDemo(OUTPUT_FOLDER);
try {
  const { url } = await serveFolder(OUTPUT_FOLDER, { port: Number(port), headers: ISOLATION_HEADERS });
  console.log(`The lanewise demo is at ${url} (Ctrl+C stops it)`);
} catch (error) {
  if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'EADDRINUSE') throw error;
  fail(`Port ${port} is in use. Set PORT to another, or to 0 for any free one.`);
}
