export { readNpy } from './read-npy.js';
export { readSafetensors } from './read-safetensors.js';
export { writeNpy } from './write-npy.js';
export { writeSafetensors } from './write-safetensors.js';
