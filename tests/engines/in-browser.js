// The entry for a page, and for the worker that it may hand the scenario to.
import { runScenario } from './scenario.js';

const { inWorker, ...settings } = await (await fetch('settings.json')).json();
if (inWorker && globalThis.document) {
  new Worker(import.meta.url, { type: 'module' }).onerror = ({ message }) => reportError(new Error(message));
} else {
  const report = await runScenario(settings).catch((error) => ({ failures: [String(error)] }));
  await fetch('report', { method: 'POST', body: JSON.stringify(report) });
}
