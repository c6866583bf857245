// Runs a worker in Cloudflare's runtime, on the loopback interface.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import workerd from 'workerd';

const CONFIG = `
  using Workerd = import "/workerd/workerd.capnp";
  const config :Workerd.Config = (
    services = [(name = "main", worker = (
      compatibilityDate = "2025-01-01",
      modules = [(name = "main.js", esModule = embed "main.js"), (name = "simd.wasm", wasm = embed "simd.wasm")],
    ))],
    sockets = [(name = "http", address = "127.0.0.1:0", service = "main")],
  );`;

/** The JSON with which `main.js`, beside `simd.wasm`, answers a POST of `settings`. */
export async function askWorkerd(t, files, settings) {
  const folder = mkdtempSync(join(tmpdir(), 'lanewise-workerd-'));
  for (const [name, contents] of Object.entries({ ...files, 'config.capnp': CONFIG })) {
    writeFileSync(join(folder, name), contents);
  }
  const options = { cwd: folder, stdio: ['ignore', 'ignore', 'inherit', 'pipe'] };
  const server = spawn(workerd.default, ['serve', 'config.capnp', '--control-fd=3'], options);
  const exited = once(server, 'exit');
  t.after(async () => {
    server.kill('SIGKILL');
    await exited;
    rmSync(folder, { recursive: true });
  });
  const stopped = exited.then((status) => Promise.reject(new Error(`workerd stopped with ${status}`)));
  const { port } = JSON.parse(await Promise.race([once(server.stdio[3], 'data'), stopped]));
  return (await fetch(`http://127.0.0.1:${port}`, { method: 'POST', body: JSON.stringify(settings) })).json();
}
