// Loaded into the built command, where it answers each message with what the process has used so far.
import { subscribe } from 'node:diagnostics_channel';

const connections = [];
subscribe('net.server.socket', ({ socket }) => connections.push(socket));
const sum = (key) => connections.reduce((total, each) => total + each[key], 0);

function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

// The most CPU time between two turns of the timers. Unlike a gap on the clock, other programs do not add to it.
let [longestTurn, turnedAt] = [0, cpuMs()];
setInterval(() => {
  longestTurn = Math.max(longestTurn, cpuMs() - turnedAt);
  turnedAt = cpuMs();
}, 10).unref();

process.on('disconnect', () => process.exit());
process.on('message', () => {
  const peak = process.resourceUsage().maxRSS * 1024;
  process.send({
    at: performance.now(),
    cpu: cpuMs(),
    down: sum('bytesWritten'),
    up: sum('bytesRead'),
    peak,
    longestTurn,
  });
  longestTurn = 0;
});
