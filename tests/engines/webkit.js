// Drives WebKitGTK over WebDriver. It has no headless mode, so it gets a virtual display.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { findOnPath } from '../chromium.js';

const RETRY_MS = 100;

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function startDisplay(start) {
  const server = start(findOnPath('Xvfb'), ['-displayfd', '1', '-nolisten', 'tcp']);
  return `:${Number(await once(server.stdout, 'data'))}`;
}

/** Shows the page until the test ends. The promise rejects if the driver fails or stops first. */
export async function showInWebKit(t, url, isIsolated) {
  const home = mkdtempSync(join(tmpdir(), 'lanewise-webkit-'));
  const running = [];
  // Each leads a process group, so that the browser ends with its driver.
  const start = (program, parameters, env) => {
    const options = {
      detached: true,
      stdio: ['ignore', 'pipe', 'ignore'],
      env: { ...process.env, HOME: home, ...env },
    };
    const child = spawn(program, parameters, options);
    running.unshift({ child, exited: once(child, 'exit') });
    return child;
  };
  t.after(async () => {
    for (const { child, exited } of running) {
      if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid);
      await exited;
    }
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  });

  const [DISPLAY, port] = [await startDisplay(start), await freePort()];
  // WebKitGTK, unlike Safari, does not turn shared memory on for an isolated page by itself.
  const settings = { DISPLAY, JSC_useSharedArrayBuffer: isIsolated ? '1' : undefined };
  const driver = start(findOnPath('WebKitWebDriver'), ['--host=127.0.0.1', `--port=${port}`], settings);
  const address = `http://127.0.0.1:${port}`;
  const send = async (path, body) => {
    const response = await fetch(address + path, { method: 'POST', body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.message}`);
    return value;
  };
  while (driver.exitCode === null && !(await fetch(`${address}/status`).catch(() => false))) {
    await setTimeout(RETRY_MS, undefined, { signal: t.signal });
  }
  const { sessionId } = await send('/session', { capabilities: { alwaysMatch: { pageLoadStrategy: 'none' } } });
  await send(`/session/${sessionId}/url`, { url });
  throw new Error(`WebKit's driver stopped with ${await running[0].exited}`);
}
