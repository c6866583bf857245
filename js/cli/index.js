// The command: picks a subcommand, and turns whatever goes wrong into one sentence.
import { readFileSync } from 'node:fs';
import { convert, CONVERT_USAGE } from './convert/command.js';
import { inspect, INSPECT_USAGE } from './inspect/command.js';
import { explain, printable } from './text.js';

const USAGE = `${CONVERT_USAGE}

${INSPECT_USAGE}

lanewise --help and lanewise --version print this text and the version.
The manual is docs/command.md in the package.`;

const COMMANDS = new Map([
  ['convert', convert],
  ['inspect', inspect],
]);

/** @param {string[]} words */
async function main(words) {
  const [name = 'help', ...rest] = words;
  if (name === 'help' || words.includes('--help') || words.includes('-h')) return console.log(USAGE);
  if (words.includes('--version')) {
    return console.log(JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8')).version);
  }
  const command = COMMANDS.get(name);
  if (!command) throw new Error(`there is no command '${name}'; use convert, inspect or --help`);
  await command(rest);
}

// A reader that leaves early, as head does, must not end a conversion.
process.stderr.on('error', () => {});
process.stdout.on('error', (error) => error.code === 'EPIPE' || fail(error));

/** @param {Error} error */
function fail(error) {
  console.error(`lanewise: ${printable(explain(error))}`);
  process.exitCode = 1;
}

main(process.argv.slice(2)).catch(fail);
