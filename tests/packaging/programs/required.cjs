const { pow } = require('lanewise');
const { readNpy, writeNpy } = require('lanewise/io');
const { setThreads } = require('lanewise/threads');

module.exports = async () => ({
  threads: await setThreads(2),
  roots: readNpy(writeNpy(pow(Float32Array.of(1, 4, 9), 0.5))).toArray(),
  threadsAfter: await setThreads(1),
});
