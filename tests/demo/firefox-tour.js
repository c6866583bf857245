// Runs in the demo's page: uses each view, and reports what it showed.
const find = (selector) => document.querySelector(selector);
const textsOf = (selector) => [...document.querySelectorAll(selector)].map((found) => found.textContent);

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
    return textsOf('#grid-result :is(figcaption, td)');
  },
  async signals() {
    await until('#signals-points', /1,000,000/);
    const transfer = new DataTransfer();
    transfer.items.add(new File(['day;level\nMon;1,5\nTue;1,5\nWed;4'], 'levels.csv'));
    Object.assign(find('#signals-file'), { files: transfer.files }).dispatchEvent(new Event('change'));
    await until('#signals-span', /0 to 2/);
    return textsOf('#signals-choice option, #signals-runs td');
  },
  async race() {
    await until('#race-status', /Racing/);
    Object.assign(find('#race-size'), { value: '10000' }).dispatchEvent(new Event('change', { bubbles: true }));
    await until('#race-status', /Finished|^$/);
    return find('#race-status').textContent.split('. ')[1] ?? find('#race-start-error').textContent;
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
