// The ways that quantised models are saved: each is decoded, or refused by name.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertRefused, bf16, convert, f32, f8, i64, outputOf, stored, u8, valuesOf } from './run.js';

const [WEIGHT, HALF] = [f8([1, 2], 2, 4), f32([], 0.5)];
const LAYER = { 'l.weight': WEIGHT, 'l.weight_scale': HALF };
const DECODED = { 'l.weight': [[1, 2]] };
const PACKED = stored('I32', [1, 1], Int32Array.of(7));
const text = (content) => u8([content.length], ...Buffer.from(content));

test('knows each name of a scale, with --unscaled too', (context) => {
  const names = ['weight_scale', 'weight_scale_inv', 'scale_weight', 'qscale_weight', 'scale'];
  const a = Object.fromEntries(
    names.flatMap((name, i) => [
      [`l${i}.weight`, WEIGHT],
      [`l${i}.${name}`, HALF],
    ]),
  );
  Object.assign(a, { 'quanto.weight._data': WEIGHT, 'quanto.weight._scale': HALF });
  const expected = Object.fromEntries(
    [...names.map((_, i) => `l${i}`), 'quanto'].map((layer) => [`${layer}.weight`, [[1, 2]]]),
  );
  for (const options of [[], ['--unscaled']]) assert.deepEqual(valuesOf(convert(context, { a }, ...options)), expected);
});

test('neither advises nor accepts --unscaled beside a likely scale', (context) => {
  const shard = {
    a: { 'l.weight': WEIGHT },
    'model.safetensors.index.json': { weight_map: { 'l.weight': 'a', 'l.weight_scale': 'b' } },
  };
  const beside = [
    'l.w_scale',
    'l.scales',
    'l.weight.scale',
    'l.weight_quantizer._amax',
    'l.fp8_scaling',
    'l_scale',
    'scales.l.weight',
  ];
  for (const [name, files] of [
    ...beside.map((name) => [name, { a: { 'l.weight': WEIGHT, [name]: HALF } }]),
    ['l.weight_scale', shard],
    ['l.weight_scale', { a: { 'l.weight': WEIGHT, __metadata__: { 'l.weight_scale': '0.5' } } }],
  ]) {
    for (const options of [[], ['--unscaled']]) {
      const result = convert(context, files, ...options);
      assertRefused(result, new RegExp(name));
      assert.doesNotMatch(result.stderr, /--unscaled/);
    }
  }
});

test('takes float8 with no scale near it only when told to', (context) => {
  const a = { 'l.weight': WEIGHT, 'norm.scale': f8([1], 1), projection: f8([1], 2), logit_scale: HALF };
  assertRefused(convert(context, { a }), /l\.weight_scale, .*--unscaled/);
  assert.deepEqual(valuesOf(convert(context, { a }, '--unscaled')), {
    'l.weight': [[2, 4]],
    'norm.scale': [1],
    projection: [2],
    logit_scale: 0.5,
  });
});

test('refuses the formats that it does not decode, by name and before it writes', (context) => {
  const comfy = (about) => ({
    ...LAYER,
    __metadata__: { _quantization_metadata: JSON.stringify({ layers: { l: about } }) },
  });
  for (const [cause, a] of [
    [/l\.weight_packed .*compressed-tensors/, { 'l.weight_packed': PACKED, 'l.weight_scale': HALF }],
    [/l\.qweight .*GPTQ or AWQ/, { 'l.qweight': PACKED, 'l.scales': HALF }],
    [/l\.weight\.absmax .*bitsandbytes/, { 'l.weight': u8([1], 7), 'l.weight.absmax': HALF }],
    [/l\.SCB .*bitsandbytes/, { 'l.weight': u8([1], 7), 'l.SCB': HALF }],
    [/l\.weight_zero_point .*zero points/, { ...LAYER, 'l.weight_zero_point': f8([1], 1) }],
    [/l\.weight_global_scale .*NVFP4/, { ...LAYER, 'l.weight_global_scale': HALF }],
    [/l\.weight_scale_2 .*NVFP4/, { ...LAYER, 'l.weight_scale_2': HALF }],
    [/l\.pre_quant_scale .*AWQ/, { ...LAYER, 'l.pre_quant_scale': HALF }],
    [/l\.weight_g_idx .*reordered/, { ...LAYER, 'l.weight_g_idx': PACKED }],
    [/l\.weight_block_scale, a likely scale/, { ...LAYER, 'l.weight_block_scale': HALF }],
    [/l\.global_scale, a likely/, { ...LAYER, 'l.global_scale': HALF }],
    [/l\.zeros, a likely part/, { ...LAYER, 'l.zeros': HALF }],
    [/l\.weight_bias, a likely part/, { ...LAYER, 'l.weight_bias': HALF }],
    [/l\.smooth_factor, a likely part/, { ...LAYER, 'l.smooth_factor': f32([2], 1, 2) }],
    [/e\.up_scale_2, a likely scale/, { 'e.up': WEIGHT, 'e.up_scale': HALF, 'e.up_scale_2': HALF }],
    [/l\.weight .*quantised to integers/, { 'l.weight': u8([1, 1], 7) }],
    [/l\.B .*quantised to integers/, { 'l.B': PACKED, 'l.s': HALF }],
    [/e\.up_scale_inv is the scale of a weight that is not there/, { 'e.up_scale_inv': HALF }],
    [/unclear whether e\.up_scale_inv/, { 'e.up': bf16([1], 1), 'e.up_scale_inv': HALF }],
    [/up_blocks .*MXFP4/, { 'e.up_blocks': u8([1], 7), 'e.up_scales': u8([1], 127) }],
    [/l\.weight .*l\.scales.*integer/, { 'l.weight': stored('U32', [1, 1], Uint32Array.of(7)), 'l.scales': HALF }],
    [/int8.*only float8/, { w: stored('I8', [1], Int8Array.of(1)), w_scale: HALF }],
    [/l\.weight has the dtype F4/, { 'l.weight': stored('F4', [2], Uint8Array.of(7)) }],
    [/F8_E4M3FNUZ/, { ...LAYER, 'l.weight': stored('F8_E4M3FNUZ', [1], Uint8Array.of(7)) }],
    [/l is in ComfyUI's format mxfp8/, { ...LAYER, 'l.comfy_quant': text('{"format": "mxfp8"}') }],
    [/format nvfp4/, comfy('nvfp4')],
    [/format convrot/, comfy({ format: 'float8_e4m3fn', convrot: true })],
    [/unclear whether l\.weight_scale/, { ...LAYER, 'l.weight': bf16([1], 1) }],
    [/l\.weight_scale is the scale of a weight that is not there/, { 'l.weight_scale': HALF }],
    [/two scales/, { ...LAYER, 'l.weight_scale_inv': HALF }],
    [/weight_scale .*does not fit.*--block/, { ...LAYER, 'l.weight_scale': f32([3], 1, 2, 3) }],
    [/weight_scale .*must be float32/, { ...LAYER, 'l.weight_scale': PACKED }],
    [/weight_scale holds NaN/, { ...LAYER, 'l.weight_scale': f32([], Infinity) }],
    [/weight_scale holds NaN/, { ...LAYER, 'l.weight_scale': u8([], 255) }],
  ]) {
    const result = convert(context, { a }, '--unscaled');
    assertRefused(result, cause);
    assert.doesNotMatch(result.stderr, /%/);
  }
});

test('drops and lists what would still say float8', (context) => {
  const scalars = ['l.input_scale', 'l.scale_input', 'l.qscale_act', 'l.output_scale', 'attn.k_scale', 'attn.v_scale'];
  const leftovers = {
    'l.comfy_quant': text('{"format": "float8_e4m3fn"}'),
    'l.input_quantizer._amax': HALF,
    ...Object.fromEntries(scalars.map((name) => [name, HALF])),
  };
  const __metadata__ = { format: 'pt', _quantization_metadata: '{"layers": {"l": "float8_e4m3fn"}}' };
  for (const marker of [{ scaled_fp8: f8([0], 1) }, { 'model.scaled_fp8': f8([2], 1) }]) {
    const result = convert(context, { a: { ...LAYER, ...leftovers, ...marker, __metadata__ } });
    assert.deepEqual([valuesOf(result), outputOf(result).metadata], [DECODED, { format: 'pt' }]);
    for (const name of Object.keys({ ...leftovers, ...marker }))
      assert.ok(result.stdout.includes(`\n  ${name}\n`), name);
    assert.match(result.stdout, /\n {2}_quantization_metadata/);
  }
});

test('keeps the parameters that only sound like scales', (context) => {
  const gains = f32([2], 1, 2);
  const parameters = {
    'l.bias': gains,
    'attn.q_scale': gains,
    'mix.input_scale': gains,
    'attn.logit_scale': HALF,
    'attn.relative_position_index': i64([1], 0),
    'norm.weight': gains,
    'norm.scale': gains,
    'head.output_scale': HALF,
  };
  const names = (a) => Object.keys(valuesOf(convert(context, { a }))).sort();
  assert.deepEqual(names({ ...LAYER, ...parameters }), ['l.weight', ...Object.keys(parameters)].sort());
  assert.deepEqual(names({ 'attn.k_scale': HALF, 'l.input_scale': HALF }), ['attn.k_scale', 'l.input_scale']);
  assert.deepEqual(names({ 'l.weight': gains, 'l.scale_weight': f32([], 1) }), ['l.weight']);
});

test('takes block scales as exponents, and with spare axes', (context) => {
  const decode = (shape, scale, block) =>
    valuesOf(convert(context, { a: { w: f8(shape, 1), w_scale: scale } }, '--block', block)).w;
  assert.deepEqual(decode([1, 64], u8([1, 2], 128, 126), '1x32'), [[...Array(32).fill(2), ...Array(32).fill(0.5)]]);
  assert.deepEqual(decode([1, 4], f32([1, 2, 1], 2, 3), '1x2'), [[2, 2, 3, 3]]);
  assert.equal(decode([3, 4], f32([2, 2], 1, 2, 3, 4), '2x3').join(' '), '1,1,1,2 1,1,1,2 3,3,3,4');
  assert.equal(decode([3, 4], f32([2, 1, 2, 1], 1, 2, 3, 4), '2x2').join(' '), '1,1,2,2 1,1,2,2 3,3,4,4');
});

test('finds the scale of every element of weights that take several pieces', (context) => {
  for (const [[rows, columns], [height, width]] of [
    [
      [1100, 1001],
      [128, 128],
    ],
    [
      [2, 2 ** 19 + 1000],
      [1, 96],
    ],
    [
      [1100, 1001],
      [1100, 1],
    ],
    [
      [1100, 1001],
      [1, 1001],
    ],
  ]) {
    const shape = [Math.ceil(rows / height), Math.ceil(columns / width)];
    const scale = stored(
      'F32',
      shape,
      new Float32Array(shape[0] * shape[1]).map((_, i) => i + 1),
    );
    const a = { w: f8([rows, columns], 1, 2, 4), w_scale: scale };
    const { data } = outputOf(
      convert(context, { a }, '--dtype', 'float32', '--block', `${height}x${width}`),
    ).tensors.get('w');
    const expected = (i) =>
      2 ** (i % 3) * (1 + Math.floor(i / columns / height) * shape[1] + Math.floor((i % columns) / width));
    assert.deepEqual([data.length, data.findIndex((value, i) => value !== expected(i))], [rows * columns, -1]);
  }
});

test('reads the size of blocks from the config beside the weights, and does not guess between two', (context) => {
  const a = { w: f8([192, 192], 1), w_scale_inv: f32([2, 2], 1, 2, 3, 4) };
  const expected = (side) =>
    Array.from({ length: 192 }, (_, r) => Array.from({ length: 192 }, (_, c) => 1 + 2 * (r >= side) + (c >= side)));
  const quantization_config = { quant_method: 'fp8', weight_block_size: [96, 96] };
  const group = (...block_structure) => ({ weights: { strategy: 'block', block_structure } });
  for (const config of [
    { 'config.json': { quantization_config } },
    { 'config.json': { text_config: { quantization_config } } },
    { 'config.json': { quantization_config: { config_groups: { a: group(96, 96), b: group(32, 32) } } } },
    { 'params.json': { quantization: { block_size_out: 96, block_size_in: 96 } } },
  ]) {
    assert.deepEqual(valuesOf(convert(context, { a, ...config })).w, expected(96));
  }
  assertRefused(convert(context, { a }), /96x96 and of 128x128.*--block/);
  assert.deepEqual(valuesOf(convert(context, { a }, '--block', '128x128')).w, expected(128));
  const both = { quantization_config: { config_groups: { a: group(96, 96), b: group(128, 128) } } };
  assertRefused(convert(context, { a, 'config.json': both }), /two of the block sizes/);
  assertRefused(convert(context, { a, 'config.json': '{"quantization_config": ' }), /config\.json: .*JSON/);
});
