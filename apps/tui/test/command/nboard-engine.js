// An NBoard engine for the arena's tests: `node nboard-engine.js LOG MOVE...`. It logs its commands, and answers
// each `go` with the next of the moves, after some chatter.
import { appendFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const [log, ...moves] = process.argv.slice(2);
for await (const line of createInterface({ input: process.stdin })) {
  appendFileSync(log, `${line}\n`);
  if (line.startsWith('ping')) console.log(`set myname Scripted\n${line.replace('ping', 'pong')}`);
  if (line === 'go') console.log(`status Thinking\nsearch A1 0 0 1\n=== ${moves.shift()}/1.5/0.1\r`);
}
