// The arrays of stdlib and npyjs are operands.
import zeros = require('@stdlib/ndarray/zeros');
import { mul } from 'lanewise';
import { parse } from 'npyjs';

mul(zeros([2, 3], { dtype: 'float32' }), parse(new ArrayBuffer(0)));
