// A first look at lanewise: `make example`.
import { pow, tensor } from 'lanewise';

// Three RGB pixels in bfloat16. The gammas broadcast over them, one for each channel.
const pixels = tensor([0.25, 0.5, 0.75, 1, 0.625, 0.125, 0.875, 0.375, 0.5], { dtype: 'bfloat16', shape: [3, 3] });
const gamma = [2.2, 2, 0.5];
const graded = pow(pixels, gamma);

console.log(`Gamma ${gamma.join(', ')} on RGB pixels, in ${graded.dtype}:`);
const [before, after] = [pixels, graded].map((image) => /** @type {number[][]} */ (image.toArray()));
before.forEach((pixel, i) => console.log(`  ${pixel.join(', ').padEnd(17)} → ${after[i].join(', ')}`));

// This power lies so near halfway between two float32 values that rounding it to a double first picks the wrong one.
const [base, exponent] = [386013, 2.900390625];
const roundedOnce = pow(Float32Array.of(base), exponent).data[0];
const roundedTwice = Math.fround(Math.pow(base, exponent));

console.log(`\nA near-tie in float32, ${base} ^ ${exponent}:`);
console.log(`  lanewise               ${roundedOnce} (correctly rounded)`);
console.log(`  Math.fround(Math.pow)  ${roundedTwice} (${roundedTwice === roundedOnce ? 'the same' : 'misrounded'})`);
