// A static host for test pages, on the loopback interface. A page ends its test by posting JSON to /report.
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join, relative } from 'node:path';
import { json } from 'node:stream/consumers';

const CONTENT_TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.wasm': 'application/wasm' };

export const pageOf = (script, type = 'module') =>
  `<!doctype html><meta charset="utf-8"><script type="${type}" src="${script}"></script>`;

/** The files under a folder, by their path in it after `prefix`. */
export function filesIn(folder, prefix = '') {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = entries.map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(paths.map((path) => [prefix + relative(folder, path), readFileSync(path)]));
}

/** Serves `files`, from path to contents, until the test ends. */
export async function serve(t, files, headers = {}) {
  let deliver;
  const report = new Promise((resolve) => (deliver = resolve));
  const server = createServer(async (request, response) => {
    const path = request.url.split('?')[0].slice(1);
    if (path === 'report') deliver(await json(request));
    if (!Object.hasOwn(files, path)) return void response.writeHead(path === 'report' ? 204 : 404).end();
    response.writeHead(200, { ...headers, 'Content-Type': CONTENT_TYPES[extname(path)] ?? 'text/plain' });
    response.end(files[path]);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}/index.html`, report };
}
