// Lays a program's inputs out in memory. An input is one of:
//   { plain }     a number, a bigint, a boolean or nested arrays
//   { sameAs }    the very object that an earlier input is
//   { dtype, shape, strides?, form, values, memory, gap, near? }
// `near` puts it before, after or over an earlier input. Otherwise it lies `gap` elements past the last in its memory.
import { partsOf } from '../reference/dtypes.js';
import { sizeOf, stridesOf } from '../reference/shapes.js';
import { fill, layoutOf, storageOf, widthOf } from './elements.js';
import { lanewise } from './package.js';

const POOL_BYTES = 1 << 26;
const GUARD_BYTES = 512;
const arena = (shared) => lanewise.createArena(POOL_BYTES, { shared }).alloc([POOL_BYTES], 'uint8').data;

/** The memory 'own' is not here: it is a new buffer that holds nothing else. */
const POOLS = {
  ordinary: new Uint8Array(POOL_BYTES),
  shared: new Uint8Array(new SharedArrayBuffer(POOL_BYTES)),
  arena: arena(false),
  otherArena: arena(false),
  sharedArena: arena(true),
};
export const MEMORIES = ['own', ...Object.keys(POOLS)];

function reachOf({ shape, strides = stridesOf(shape) }) {
  if (sizeOf(shape) === 0) return { offset: 0, span: 0 };
  const extent = (part) => shape.reduce((sum, length, axis) => sum + (length - 1) * part(strides[axis]), 0);
  return { offset: extent((stride) => Math.max(0, -stride)), span: extent(Math.abs) + 1 };
}

/** Each input's bytes, as `start` and `end` in a region, and what each region holds at first. */
export function planMemory(inputs) {
  const [regions, places] = [{}, {}];
  for (const [name, input] of Object.entries(inputs)) {
    if (input.sameAs in places) places[name] = places[input.sameAs];
    if (!input.dtype) continue;
    const { dtype, memory, gap, near } = input;
    const [width, unit] = [widthOf(dtype), storageOf(dtype).BYTES_PER_ELEMENT];
    const { offset, span } = reachOf(input);
    const anchor = places[near?.name];
    const key = anchor?.key ?? (memory === 'own' ? name : memory);
    const region = (regions[key] ??= { low: 0, high: 0 });
    const wanted = anchor
      ? {
          before: anchor.start - (span + gap) * width,
          after: anchor.end + gap * width,
          over: anchor.start + gap * unit,
        }[near.side]
      : region.high + Math.abs(gap) * width;
    const start = unit * Math[near?.side === 'before' ? 'floor' : 'ceil'](wanted / unit);
    places[name] = { key, start, end: start + span * width, dtype, offset, span, values: input.values };
    region.low = Math.min(region.low, 64 * Math.floor(start / 64));
    region.high = Math.max(region.high, places[name].end);
  }
  const images = {};
  for (const [key, region] of Object.entries(regions)) {
    const guard = key in POOLS ? GUARD_BYTES : 0;
    region.low -= guard;
    images[key] = new Uint8Array(region.high + guard - region.low).fill(0xa5);
  }
  for (const place of new Set(Object.values(places))) {
    place.start -= regions[place.key].low;
    place.end -= regions[place.key].low;
    fill(storageAt(place, images), place.dtype, place.values);
  }
  return { places, images };
}

export function storageAt({ key, start, span, dtype }, regions, Storage = storageOf(dtype)) {
  return new Storage(regions[key].buffer, regions[key].byteOffset + start, span * partsOf(dtype));
}

export const overlap = (a, b) => a.key === b.key && a.start < b.end && b.start < a.end;

/** Whether the place is the same bytes in every program that has it. */
export const isLasting = ({ key, end }, images) => key in POOLS && end > 0 && images[key].length <= POOL_BYTES;

function operandOf({ dtype, shape, strides, form, isClamped }, place, regions, { tensor }) {
  const data = storageAt(place, regions, isClamped && dtype === 'uint8' ? Uint8ClampedArray : undefined);
  if (strides) return { data, dtype, shape, strides, offset: place.offset };
  if (form === 'bare' && shape.length === 1 && layoutOf(data).dtype === dtype) return data;
  return form === 'object' ? { data, dtype, shape } : tensor(data, { dtype, shape });
}

/** The operands by name, and the regions that they lie in. Those of any other `library` all lie in new buffers. */
export function layOut(inputs, { places, images } = planMemory(inputs), library = lanewise) {
  const [regions, operands] = [{}, {}];
  for (const [key, image] of Object.entries(images)) {
    const isPooled = library === lanewise && key in POOLS && image.length <= POOL_BYTES;
    regions[key] = isPooled ? POOLS[key].subarray(0, image.length) : new Uint8Array(image.length);
    regions[key].set(image);
  }
  for (const [name, input] of Object.entries(inputs)) {
    if (input.dtype) operands[name] = operandOf(input, places[name], regions, library);
    else operands[name] = input.sameAs ? operands[input.sameAs] : input.plain;
  }
  return { operands, regions };
}
