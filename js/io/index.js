export { openSafetensors } from './open-safetensors.js';
export { readNpy } from './read-npy.js';
export { readNpz } from './read-npz.js';
export { readSafetensors } from './read-safetensors.js';
export { streamSafetensors } from './stream-safetensors.js';
export { writeNpy } from './write-npy.js';
export { writeSafetensors } from './write-safetensors.js';
