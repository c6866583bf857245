// Writes the new model: shard for shard, and then the index and the other files.
import { closeSync, mkdirSync, openSync, writeFileSync } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { readLayout } from '../../io/safetensors-input.js';
import { planFile } from '../../io/safetensors-plan.js';
import { jsonText } from '../json-file.js';
import { Progress } from '../progress.js';
import { naming } from '../text.js';
import { isQuantisationKey } from './conventions.js';
import { Lanes } from './lanes.js';

const CALL = 'convert';

/**
 * @param {string} target A file to make, or an empty folder.
 * @param {import('../checkpoint.js').Checkpoint} checkpoint Whose form the result takes.
 * @param {import('./plan.js').Job[]} jobs
 * @param {import('./folder.js').OtherFiles} others
 * @param {import('./command.js').Options} options
 * @param {import('./summary.js').Summary} summary
 */
export async function writeModel(target, { path, isFolder, index, shards }, jobs, { copies, texts }, options, summary) {
  const slots = jobs.map((job) => ({ ...job, ...readLayout(CALL, job.name, job) }));
  const tensorBytes = slots.reduce((total, { byteLength }) => total + byteLength, 0);
  const progress = new Progress(copies.reduce((total, { bytes }) => total + bytes, tensorBytes));
  const lanes = new Lanes(options, summary, progress);
  try {
    for (const [shardName, { file, metadata }] of shards) {
      const own = slots.filter(({ home }) => home === file);
      if (index && own.length === 0) continue;
      const { header, ordered } = planFile(
        CALL,
        own,
        Object.entries(metadata).filter(([key]) => !isQuantisationKey(key)),
      );
      const fd = openSync(isFolder ? join(target, shardName) : target, 'wx');
      await lanes.writeFile(fd, header, ordered).finally(() => closeSync(fd));
    }
    if (index) {
      const homes = Object.fromEntries(slots.map(({ name, home }) => [name, basename(home.path)]));
      const newIndex = { ...index, metadata: { ...index.metadata, total_size: tensorBytes }, weight_map: homes };
      writeFileSync(join(target, basename(path)), jsonText(newIndex));
    }
    for (const [name, text] of texts) writeFileSync(join(target, name), text);
    for (const { name, from, bytes } of copies) {
      mkdirSync(dirname(join(target, name)), { recursive: true });
      await naming(`cannot copy ${from}`, () => copyFile(from, join(target, name)));
      progress.advance(name, bytes, true);
    }
  } finally {
    progress.clear();
  }
}
