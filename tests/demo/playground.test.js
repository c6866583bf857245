import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { runPython } from './python.js';
import { preview, runShownCode, startDemo, tabTo, waitForText } from './browser.js';

const demo = await startDemo();
after(demo.stop);

const route = (state) => `#playground?${new URLSearchParams(state)}`;
const cells = async (page, name, filter = '') =>
  (await page.locator(`#grid-${name} td${filter}`).allTextContents()).join(' ');
const caption = (page, name) => page.textContent(`#grid-${name} .note`);
const bitFields = (page, role) => page.locator(`.inspected.role-${role} .bit-field`).allTextContents();

async function choosePreset(page, name) {
  await page.getByRole('link', { name, exact: true }).click();
  await waitForText(page, '#playground-presets [aria-current]', name);
}

async function fill(page, state) {
  for (const [name, value] of Object.entries(state)) {
    if (['op', 'dtype', 'to', 'rounding', 'keepdims', 'saturate', 'mode', 'part'].includes(name))
      await page.selectOption(`#playground-${name}`, value);
    else await page.fill(`#playground-${name}`, value);
  }
}

test('every operation gives its values, and code that gives them too', () =>
  demo.visit('#playground', async (page) => {
    const cases = [
      [{ op: 'pow', x: '4 9', xShape: '2, 1', y: '0.5; 2' }, '2 16 3 81'],
      [{ op: 'pows', dtype: 'bfloat16', xShape: '', x: '[1, 2, 4]', exponent: '−2' }, '1 0.25 0.0625'],
      [{ op: 'mul', dtype: 'uint8', x: '16, 3', y: '17' }, '16 51'],
      [{ op: 'mul', dtype: 'int64', x: '9007199254740993', y: '-1' }, '-9007199254740993'],
      [{ op: 'mul', dtype: 'int64', x: '1e18', y: '3' }, '3000000000000000000'],
      [{ op: 'mul', dtype: 'bool', x: 'true false', y: '1' }, 'true false'],
      [{ op: 'adjacentDifference', dtype: 'float16', x: '7 7 NaN NaN 0 -0 inf' }, '0 0 1 1 1 0 1'],
      [{ op: 'diff', dtype: 'int32', x: '1 4 9 16', n: '2' }, '2 2'],
      [{ op: 'cast', dtype: 'float64', x: '2.5 3.5 999', to: 'int8', rounding: 'nearest' }, '2 4 127'],
      [{ op: 'cast', x: '259', xShape: '[]', to: 'bfloat16' }, '260'],
    ];
    for (const [state, expected] of cases) {
      await fill(page, state);
      assert.equal(await cells(page, 'result'), expected, JSON.stringify(state));
      assert.equal([await runShownCode(page)].flat(Infinity).join(' '), expected);
    }
  }));

test('the functions and reductions give NumPy’s shapes and values, and code that gives them too', () =>
  demo.visit(route({ x: '[[0.25, 2.5, 4], [9, 1.5, 3]]', y: '[2]' }), async (page) => {
    const sameNames = 'exp exp2 expm1 log log2 log10 log1p sqrt tanh sin cos tan sign floor ceil round'.split(' ');
    const cases = [
      ...sameNames.map((op) => [{ op }, `np.${op}(x)`]),
      [{ op: 'sigmoid' }, '1 / (1 + np.exp(-x))'],
      [{ op: 'atan' }, 'np.arctan(x)'],
      [{ op: 'atan2' }, 'np.arctan2(x, 2)'],
      [{ op: 'hypot' }, 'np.hypot(x, 2)'],
      [{ op: 'neg' }, '-x'],
      [{ op: 'floorDiv' }, 'x // 2'],
      [{ op: 'mod' }, 'x % 2'],
      [{ op: 'clamp', low: '1', high: '3.5' }, 'x.clip(1, 3.5)'],
      [{ op: 'sum' }, 'x.sum()'],
      [{ op: 'cumsum' }, 'x.cumsum()'],
      [{ op: 'mean', axis: '0' }, 'x.mean(0)'],
      [{ op: 'take', indices: '[2, 0]', axis: '-1' }, 'x.take([2, 0], -1)'],
      [{ op: 'argmax' }, 'x.argmax(-1)'],
      [{ op: 'argmin' }, 'x.argmin(-1)'],
      [{ op: 'max', keepdims: 'true' }, 'x.max(-1, keepdims=True)'],
      [{ op: 'min', axis: '0,1' }, 'x.min((0, 1), keepdims=True)'],
    ];
    const answers = JSON.parse(
      runPython(`
x = np.array([[0.25, 2.5, 4], [9, 1.5, 3]])
print(json.dumps([[r.shape, r.ravel().tolist()] for r in [${cases.map(([, call]) => call)}]]))`),
    );
    for (const [index, [state]] of cases.entries()) {
      await fill(page, state);
      const [shape, doubles] = answers[index];
      const values = doubles.map(Math.fround);
      const dtype = state.op.startsWith('arg') ? 'int32' : 'float32';
      assert.equal(await caption(page, 'result'), `${dtype} [${shape.join(', ')}]`, state.op);
      assert.deepEqual((await cells(page, 'result')).split(' ').map(Math.fround), values, state.op);
      assert.deepEqual([await runShownCode(page)].flat(Infinity), values, state.op);
    }
  }));

test('selecting, assembling and scoring give their values and code, and light their true sources', () =>
  demo.visit(route({ x: '[[3, 9, 1], [8, 2, 7]]' }), async (page) => {
    // The state, the result, the cell to point at, and what it lights in the operands.
    const cases = [
      [{ op: 'topk', k: '2' }, '9 3 8 7', 3, '8 2 7', '7'],
      [{ k: '1', axis: '0', part: 'indices' }, '1 0 1', 1, '9 2', '9'],
      [{ op: 'compress', condition: 'false true true', axis: '1' }, '9 1 2 7', 2, '2 true'],
      [{ condition: '[[0, 0, 1], [1, 0, 0]]', axis: '' }, '1 8', 1, '8 true'],
      [{ op: 'concat', y: '[[10], [20]]', axis: '-1' }, '3 9 1 10 8 2 7 20', 3, '10'],
      [{ y: '[[10, 20, 30]]', axis: '' }, '3 9 1 8 2 7 10 20 30', 5, '7'],
      [{ op: 'vecdot', y: '[10, 20, 30]' }, '240 330', 1, '8 2 7 10 20 30'],
      [{ y: '[[10], [20]]', axis: '0' }, '190 130 150', 2, '1 7 10 20'],
      [{ op: 'pad', widths: '[[0, 0], [2, 0]]', mode: 'reflect' }, '1 9 3 9 1 7 2 8 2 7', 5, '7'],
      [{ mode: 'edge' }, '3 3 3 9 1 8 8 8 2 7', 5, '8'],
      [{ mode: 'constant', widths: '0, 1' }, '3 9 1 0 8 2 7 0 0 0 0 0', 3, ''],
      [{ op: 'softmax', x: '[[5, 6], [5, -inf]]', axis: '0' }, '0.5 1 0.5 0', 1, '6 -Infinity'],
      [{ op: 'acos', x: '[1, 2]' }, '0 NaN', 1, '2'],
    ];
    const textOf = async (selector) => (await page.locator(selector).allTextContents()).join(' ');
    for (const [state, expected, index, lit, winner = ''] of cases) {
      await fill(page, state);
      assert.equal(await cells(page, 'result'), expected, JSON.stringify(state));
      assert.equal((await runShownCode(page)).flat().join(' '), expected);
      await page.locator('#grid-result td').nth(index).focus();
      assert.deepEqual(
        [await textOf('.grid:not(#grid-result) .lit'), await textOf('.winner')],
        [lit, winner],
        expected,
      );
    }

    const refused = [
      [{ op: 'topk', x: '[[1, 2, 3]]', k: '4' }, /^k can be at most 3/],
      [{ op: 'compress', condition: '1 0' }, /shape \[2\], but needs \[1, 3\]/],
      [{ axis: '1' }, /but needs \[3\]/],
      [{ op: 'concat', y: '[[1], [2]]' }, /equal lengths on all but axis 1/],
      [{ op: 'vecdot', y: '[1, 2]' }, /^Shapes \[1, 3\] and \[2\] do not fit/],
      [{ op: 'softmax', axis: '2' }, /axes are -2 to 1/],
      [{ op: 'pad', widths: '1 2 3' }, /^Write one width/],
      [{ widths: '-1' }, /negative/],
      [{ widths: '1000000' }, /too large to draw/],
    ];
    for (const [state, message] of refused) {
      await fill(page, state);
      assert.match(await page.textContent('#playground-form .error:not(:empty)'), message);
    }
  }));

test('reductions, cumsum and take light what they read, and explain what they refuse', () =>
  demo.visit(route({ x: '', xShape: '2, 3' }), async (page) => {
    const lit = [
      [{ op: 'sum', axis: '0' }, '3 6'],
      [{ op: 'max', axis: '-1' }, '4 5 6'],
      [{ op: 'cumsum', axis: '0' }, '3 6'],
      [{ op: 'take', indices: '[2, 0]', axis: '1' }, '4'],
    ];
    for (const [state, expected] of lit) {
      await fill(page, state);
      await page.hover('h1');
      await page.locator('#grid-result td').last().hover();
      assert.equal(await cells(page, 'x', '.lit'), expected, state.op);
    }
    const refused = [
      [{ indices: '[3]' }, 'Indices run from -3 to 2 here.'],
      [{ op: 'sum', axis: '2' }, 'x has shape [2, 3], so its axes are -2 to 1.'],
      [{ axis: '1, -1' }, 'Name each axis only once.'],
      [{ op: 'max', axis: '', xShape: '0' }, 'x is empty, so max has nothing to choose from.'],
      [{ op: 'exp', dtype: 'float8_e5m2' }, 'exp does not work on float8_e5m2. float8 is for storage: try cast.'],
    ];
    for (const [state, message] of refused) {
      await fill(page, state);
      assert.equal(await page.textContent('#playground-form .error:not(:empty)'), message);
    }
  }));

test('the shape follows the brackets or the rows, and the dtype follows the text', () =>
  demo.visit(route({ xShape: '4, 1', x: '', yShape: '5', y: '' }), async (page) => {
    const cases = [
      [{ x: '[[1,2],[3,4]]', y: '[2,3]' }, 'float32 [2, 2]', '1 8 9 64'],
      [{ x: 'day;a;b\nMon;0,5;2\nTue;3;4\nWed;5;6' }, 'float32 [3, 2]', '0.25 8 9 64 25 216'],
      [{ x: 'tensor([[1., 2.], [3., 4.]], dtype=torch.bfloat16)', dtype: 'bfloat16' }, 'bfloat16 [2, 2]', '1 8 9 64'],
      [{ x: 'tensor([0.1234, 1001.0])', y: '1', yShape: '' }, 'float32 [2]', '0.1234 1001'],
      [{ op: 'mul', dtype: 'int32', x: 'array([1700000001, 1700000002])' }, 'int64 [2]', '1700000001 1700000002'],
      [{ x: 'array([1. +2.j  , 3.5-4.25j])', y: '[2,3]' }, 'complex128 [2]', '2+4i 10.5-12.75i'],
      [{ dtype: 'float64', x: 'tensor(3.5)', y: '[[2]]' }, 'float64 [1, 1]', '7'],
    ];
    for (const [state, ...expected] of cases) {
      await fill(page, state);
      assert.deepEqual([await caption(page, 'result'), await cells(page, 'result')], expected);
    }
    assert.deepEqual([await caption(page, 'x'), await page.isDisabled('#playground-xShape')], ['float32 []', true]);
    assert.match(await page.textContent('#playground-x-note'), /makes x float32, whatever Dtype says/);
    assert.match(await page.textContent('#playground-xShape-note'), /^The values set it to \[\]/);
    await fill(page, { x: 'day,a\nMon,1\nTue,2' });
    assert.match(await page.textContent('#playground-x-note'), /Skipped “day”/);
  }));

test('a table shows its reading, and the URL keeps the choices', () =>
  demo.visit(route({ op: 'mul', x: '1,5\n2,5', y: '2;;1' }), async (page) => {
    assert.match(await page.textContent('#playground-x-separator-note'), /“1,5” could be one number or several/);
    assert.match(await page.textContent('#playground-y-note'), /^1 gap/);
    await page.selectOption('#playground-x-separator', 'none');
    await fill(page, { xShape: '2, 1' });
    await page.reload();
    assert.deepEqual(await preview(page, 'playground-x'), ['1.5', '2.5']);
    assert.equal(await page.inputValue('#playground-x-separator'), 'none');
    assert.equal(await cells(page, 'result'), '3 NaN 1.5 5 NaN 2.5');

    await page.goto(page.url().replace('x-separator=none', 'x-separator=constructor'));
    await waitForText(page, '#playground-link-error', '“constructor”, is unknown');
    assert.deepEqual(await preview(page, 'playground-x'), ['1 5', '2 5']);
  }));

test('half-typed text changes no setting, and an axis does not outlive its meaning', () =>
  demo.visit(route({ op: 'sum', axis: '0', x: '', xShape: '2' }), async (page) => {
    await page.locator('#playground-x').pressSequentially('inf\n1');
    assert.deepEqual(
      [await page.inputValue('#playground-dtype'), await cells(page, 'result')],
      ['float32', 'Infinity'],
    );
    await fill(page, { x: '[1]' });
    assert.equal(await page.inputValue('#playground-xShape'), '2');

    await fill(page, { op: 'mean' });
    assert.equal(await page.inputValue('#playground-axis'), '0');
    await fill(page, { op: 'pow' });
    assert.equal(await page.inputValue('#playground-axis'), '');
  }));

test('a reduction that picks an element marks it, also among many', () =>
  demo.visit(route({ op: 'argmax', x: '[3, 1, 4, 0, 5, 9]' }), async (page) => {
    assert.deepEqual(await page.locator('.inspected.role-x strong').allTextContents(), [
      'x[0]',
      'x[1]',
      'x[2]',
      'x[5] ★ wins',
    ]);
    assert.match(await page.textContent('#playground-bits'), /and 2 more sources/);
    const cases = [
      [{ op: 'argmax' }, '9'],
      [{ op: 'min', dtype: 'int64' }, '0'],
      [{ op: 'max', dtype: 'float16', x: '[[1, 8], [NaN, 2]]', axis: '0' }, 'NaN'],
    ];
    for (const [state, winner] of cases) {
      await fill(page, state);
      assert.equal(await cells(page, 'x', '.winner'), winner);
    }
  }));

test('a click pins a cell until the next click or Escape', () =>
  demo.visit(route({ op: 'mul', x: '[2, 3]', y: '10' }), async (page) => {
    const [first, second] = await page.locator('#grid-result td').all();
    for (const release of [() => second.click(), () => page.keyboard.press('Escape')]) {
      await second.click();
      await first.hover();
      assert.equal(await cells(page, 'result', '.lit'), '30');
      await release();
      await page.hover('h1');
      await first.hover();
      assert.equal(await cells(page, 'result', '.lit'), '20');
    }
  }));

test('pointing at a result lights its two sources, and pointing at a source lights its results', () =>
  demo.visit(route({ op: 'mul', xShape: '2,1,2', x: '2 3 5 7', yShape: '3,1', y: '10 100 1000' }), async (page) => {
    await page.hover('#grid-result td:text-is("700")');
    assert.deepEqual([await cells(page, 'x', '.lit'), await cells(page, 'y', '.lit')], ['7', '100']);
    const colorOf = (selector) => page.$eval(selector, (cell) => getComputedStyle(cell).backgroundColor);
    assert.notEqual(await colorOf('#grid-x td.lit'), await colorOf('#grid-x td:not(.lit)'));

    await page.hover('#grid-x td:text-is("3")');
    assert.equal(await cells(page, 'result', '.lit'), '30 300 3000');
  }));

test('diff lights the neighbours along its axis', () =>
  demo.visit(route({ op: 'diff', xShape: '2,3,2', x: '', axis: '1' }), async (page) => {
    await page.locator('#grid-result td').last().hover();
    assert.equal(await cells(page, 'x', '.lit'), '10 12');
  }));

test('bits are split into sign, exponent and fraction', () =>
  demo.visit(route({ op: 'cast', xShape: '', x: '-6.5', to: 'float16' }), async (page) => {
    assert.deepEqual(await bitFields(page, 'x'), ['1', '10000001', '101'.padEnd(23, '0')]);
    assert.deepEqual(await bitFields(page, 'result'), ['1', '10001', '1010000000']);
    await fill(page, { to: 'bfloat16' });
    assert.deepEqual(await bitFields(page, 'result'), ['1', '10000001', '1010000']);
    await fill(page, { to: 'float8_e4m3fn' });
    assert.deepEqual(await bitFields(page, 'result'), ['1', '1001', '101']);
    await fill(page, { to: 'float8_e5m2' });
    assert.deepEqual(await bitFields(page, 'result'), ['1', '10001', '10']);
  }));

test('in the tie preset, exact arithmetic sides with lanewise against Math.pow', () =>
  demo.visit('#playground', async (page) => {
    await choosePreset(page, 'A tie Math.pow misrounds');
    const [x, y, ours, theirs] = (await page.locator('.shown-value').allTextContents()).map(Number).map(Math.fround);
    assert.equal(await page.evaluate(([x, y]) => Math.pow(x, y), [x, y]), (ours + theirs) / 2);
    assert.notEqual(ours, theirs);
    assert.ok((await page.locator('.role-rival mark').count()) > 0);

    // y is a multiple of 1/512, so x^y against the midpoint is x^(512y) against midpoint^512, in whole numbers.
    const isAboveMidpoint = BigInt(x) ** BigInt(512 * y) > BigInt((ours + theirs) / 2) ** 512n;
    assert.equal(ours > theirs, isAboveMidpoint);
    assert.equal(await cells(page, 'result'), `15970843406368768 ${4097 ** 2 - 1}`);
  }));

test('the other presets show axis, complex mul, flags, a sum and casts', () =>
  demo.visit('#playground', async (page) => {
    await choosePreset(page, 'axis');
    assert.match(await cells(page, 'result'), /^1 2 3 4 50 60 70 80 900 1000 1100 1200 13 /);
    await page.hover('#grid-result td:text-is("180")');
    assert.deepEqual([await cells(page, 'x', '.lit'), await cells(page, 'y', '.lit')], ['18', '10']);

    await choosePreset(page, 'Complex mul');
    assert.match(await cells(page, 'result'), /^-2\+1i -1-2i -5\+10i 4\+3i -3\+4i 25\+0i /);
    assert.deepEqual((await runShownCode(page))[1][2], [25, 0]);
    await choosePreset(page, 'Change flags');
    assert.equal(await cells(page, 'result'), '0 0 1 1 1 1 0');
    await choosePreset(page, 'An exact sum');
    assert.equal(await cells(page, 'result'), '1 0.6');
    await choosePreset(page, 'To float8');
    assert.equal(await cells(page, 'result'), '3.25 0.1015625 16 448 NaN');
    await fill(page, { saturate: 'true' });
    assert.equal(await cells(page, 'result'), '3.25 0.1015625 16 448 448');
    await choosePreset(page, 'To bfloat16');
    assert.match(await cells(page, 'result'), /^3.140625 0.100097656 256 260 /);
  }));

test('the state survives a reload, a visit to another view and Back', () =>
  demo.visit('#playground', async (page) => {
    await fill(page, { op: 'pows', dtype: 'float16', x: '1\n+2\n3', exponent: '3' });
    await page.reload();
    assert.equal(await page.inputValue('#playground-x'), '1\n+2\n3');
    await page.click('nav >> text=Image lab');
    await page.click('nav >> text=Playground');
    await choosePreset(page, 'axis');
    await page.goBack();
    await waitForText(page, '#grid-result', 'float16');
    assert.equal(await cells(page, 'result'), '1 8 27');
  }));

test('an error appears beside its field, in the page’s words, and keeps what was typed', () =>
  demo.visit(route({ xShape: '4, 1', x: '2 3 5 7', yShape: '5', y: '' }), async (page) => {
    const cases = [
      ['xShape', '3, 1', /Shape \[3, 1\] needs 3 values, but found 4/],
      ['xShape', '2, 2', /^Shapes \[2, 2\] and \[5\] do not fit/],
      ['x', '1 2 3', /Shape \[4, 1\] needs 4 values, but found 3/],
      ['xShape', '4, -1', /“-1” is not a length/],
      ['xShape', '100000, 100000', /too large to draw/],
      ['yShape', '1000000000, 0', /too large to draw/],
      ['x', '[[1,2,3],[4]]', /row 2 has shape \[1\], but row 1 has \[3\]/],
      ['x', '[2, three]', /Line 1: “three” is not a number/],
      ['x', 'array([1], dtype=object)', /no dtype “object”/],
      ['y', 'array([300], dtype=uint8)', /^uint8 holds whole numbers from 0 to 255, but not “300”/],
      ['y', '[[1], [2]]', /^Shapes \[4, 1\] and \[2, 1\] do not fit/],
      ['axis', '7', /^Shapes \[4, 1\] and \[5\] do not fit when the shorter starts at axis 7/],
      ['dtype', 'complex64', /^pow does not work on complex64/],
    ];
    for (const [name, text, message] of cases) {
      const before = await page.inputValue(`#playground-${name}`);
      await fill(page, { [name]: text });
      assert.match(await page.textContent(`#playground-${name}-error`), message);
      assert.equal(await page.inputValue(`#playground-${name}`), text);
      await fill(page, { [name]: before });
      assert.equal(await page.locator('#playground-form .error:not(:empty)').count(), 0);
    }
  }));

test('a result too large to draw is refused, and an empty one is drawn', () =>
  demo.visit(route({ xShape: '1000,1', x: '', yShape: '1000', y: '' }), async (page) => {
    assert.match(await page.textContent('#playground-yShape-error'), /\[1000, 1000\] is too large to draw/);
    await fill(page, { yShape: '0' });
    assert.match(await page.textContent('#grid-result'), /\[1000, 0\]No elements/);
  }));

test('markup in the URL stays text', () =>
  demo.visit(route({ op: '<img src=x>', dtype: 'constructor', x: '<b>1</b>' }), async (page) => {
    assert.match(await page.textContent('#playground-link-error'), /“<img src=x>”.*“constructor”/);
    assert.match(await page.textContent('#playground-x-error'), /The first is “<b>1<\/b>”/);
    assert.equal(await page.locator('main img, main b').count(), 0);
  }));

test('the keyboard walks the result and copies the code', () =>
  demo.visit(
    '#playground',
    async (page) => {
      await tabTo(page, '#grid-result td');
      for (const key of ['ArrowDown', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
      assert.deepEqual(await page.locator('td.lit').allTextContents(), ['3', '2', '9']);

      await tabTo(page, '#playground-code button');
      await page.keyboard.press('Enter');
      await waitForText(page, '#playground-code button', 'Copied');
      assert.equal(await page.evaluate(() => navigator.clipboard.readText()), await page.textContent('pre'));
    },
    { permissions: ['clipboard-read', 'clipboard-write'] },
  ));
