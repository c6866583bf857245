import { once } from 'node:events';
import { readFile, readdir } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

// Browsers give SharedArrayBuffer, and so threads, only to pages that send both.
export const ISOLATION_HEADERS = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/** @type {Record<string, string>} */
const CONTENT_TYPES = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

/**
 * Serves the files of a flat folder on the loopback interface. They are read once, so no URL ever becomes a path.
 * @param {string} folder
 * @param {{ port?: number, base?: string, headers?: Record<string, string> }} options Port 0 takes any free one.
 */
export async function serveFolder(folder, { port = 0, base = '/', headers = {} }) {
  const files = new Map();
  for (const name of await readdir(folder)) {
    const type = CONTENT_TYPES[extname(name)] ?? 'text/plain; charset=utf-8';
    files.set(base + name, { type, body: await readFile(join(folder, name)) });
  }
  files.set(base, files.get(`${base}index.html`));

  const server = createServer((request, response) => {
    const file = files.get(request.url?.split('?')[0]);
    if (file) response.writeHead(200, { ...headers, 'Content-Type': file.type }).end(file.body);
    else response.writeHead(404, { 'Content-Type': 'text/plain' }).end('Not found\n');
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return { server, url: `http://localhost:${address.port}${base}` };
}
