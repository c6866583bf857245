// Runs in the demo's page: uses each view, and reports what it showed.
const find = (selector) => document.querySelector(selector);
const textsOf = (selector) => [...document.querySelectorAll(selector)].map((found) => found.textContent);
const rowsOf = (selector) =>
  [...find(selector).rows].map((row) => [...row.cells].map((cell) => cell.textContent).join(' '));

async function until(selector, pattern) {
  while (!pattern.test(find(selector)?.textContent ?? '')) await new Promise(requestAnimationFrame);
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
}

function type(selector, value) {
  Object.assign(find(selector), { value }).dispatchEvent(new Event('input', { bubbles: true }));
}

const VIEWS = {
  async image() {
    await until('#image-frame-time', /ms/);
    type('#gain-red', '0');
    await until('#gain-red-value', /0\.00/);
    const [red, green, , alpha] = find('#image-canvas').getContext('2d').getImageData(520, 292, 1, 1).data;
    return { red, isBright: green > 200, alpha };
  },
  async playground() {
    await until('#grid-result', /float32/);
    type('#playground-y', '[2, 3]');
    type('#playground-x', 'tensor([[1., 2.], [3., 4.]], dtype=torch.bfloat16)');
    const array = textsOf('#grid-x figcaption, #grid-result td');
    type('#playground-x', '1,5\n2,5');
    const doubt = find('#playground-x-separator-note').textContent;
    type('#playground-x-separator', 'none');
    const [table, isInUrl] = [textsOf('#grid-result td'), location.hash.includes('x-separator=none')];
    const lit = {};
    type('#playground-x', '[[1, 2], [3, 4]]');
    type('#playground-y', '[[5, 6]]');
    type('#playground-condition', '[[0, 1], [1, 0]]');
    for (const op of ['hypot', 'topk', 'compress', 'concat', 'pad', 'vecdot']) {
      type('#playground-op', op);
      [...document.querySelectorAll('#grid-result td')].at(-1).dispatchEvent(new Event('pointerenter'));
      lit[op] = textsOf('td.lit').join(' ');
    }
    return { array, doubt, table, isInUrl, lit };
  },
  async signals() {
    await until('#signals-points', /1,000,000/);
    const transfer = new DataTransfer();
    transfer.items.add(new File(['day;', Uint8Array.of(0xb5), 'g\nMon;$1,5\nTue;1,5\nWed;4\nThu;'], 'levels.csv'));
    Object.assign(find('#signals-file'), { files: transfer.files }).dispatchEvent(new Event('change'));
    await until('#signals-preview', /\ufffdg/);
    type('#signals-encoding', 'windows-1252');
    await until('#signals-choice', /µg/);
    return {
      preview: rowsOf('#signals-preview'),
      drawn: [...textsOf('#signals-choice option'), ...rowsOf('#signals-runs')],
    };
  },
  async race() {
    await until('#race-status', /Racing/);
    Object.assign(find('#race-size'), { value: '10000' }).dispatchEvent(new Event('change', { bubbles: true }));
    const verdicts = [];
    for (const value of ['varied', 'search', 'compiled']) {
      Object.assign(find('#race-workload'), { value }).dispatchEvent(new Event('change', { bubbles: true }));
      await until('#race-status', /Finished|^$/);
      verdicts.push(find('#race-status').textContent.split('. ')[1] ?? find('#race-start-error').textContent);
    }
    return verdicts;
  },
  async pendulums() {
    await until('#pendulums-step', /Step [1-9]/);
    find('#pendulums-pause').click();
    const paused = textsOf('#pendulums-status, #pendulums-pause');
    find('#pendulums-skip').click();
    await until('#pendulums-status', /agrees/);
    const { data } = find('#pendulums-lanewise').getContext('2d').getImageData(0, 0, 480, 480);
    return {
      paused,
      digest: find('#pendulums-digests code').textContent,
      verdict: find('#pendulums-status').textContent.split('. ')[0],
      isFannedOut: data.filter((level, i) => i % 4 === 3 && level > 0).length > 20_000,
    };
  },
};

const report = (result) => fetch(`report?${encodeURIComponent(JSON.stringify(result))}`);
addEventListener('error', ({ message }) => report({ error: message }));
addEventListener('unhandledrejection', ({ reason }) => report({ error: String(reason) }));

const shown = {};
for (const [view, use] of Object.entries(VIEWS)) {
  location.hash = view;
  shown[view] = await use();
}
report(shown);
