// A process or worker of its own that makes one of the calls for threads whenever it is asked, and shares nothing.
import * as lanewise from '../../js/dist/index.js';
import { boundCall, THREADED_CALLS } from './cases/threads.js';

let run;

/** The first message is the call's name. */
function answer(message) {
  run ??= boundCall(
    THREADED_CALLS.find(({ name }) => name === message),
    lanewise,
  );
  run();
  return 'done';
}

if (globalThis.process?.send) process.on('message', (message) => process.send(answer(message)));
else onmessage = ({ data }) => postMessage(answer(data));
