// Playwright drives only its own build of Firefox, so this one is simply started on a page.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findOnPath } from '../chromium.js';

/** Without name look-ups, no background service reaches the network. */
const PREFERENCES = {
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.normandy.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'browser.shell.checkDefaultBrowser': false,
  'dom.max_script_run_time': 0,
};

/** Shows the page until the test ends. The promise rejects if Firefox stops first. */
export async function showInFirefox(t, url) {
  const program = findOnPath('firefox-esr', 'firefox');
  const profile = mkdtempSync(join(tmpdir(), 'lanewise-firefox-'));
  const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});\n`);
  writeFileSync(join(profile, 'user.js'), lines.join(''));
  const options = { stdio: 'ignore', env: { ...process.env, HOME: profile } };
  const firefox = spawn(program, ['--headless', '--no-remote', '--profile', profile, url], options);
  const exited = once(firefox, 'exit');
  t.after(async () => {
    firefox.kill();
    await exited;
    rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
  });
  throw new Error(`Firefox stopped with ${await exited}`);
}
