// Usage: faulty-player.js FAULT LOG. It logs what it is sent, and plays the first move until its fault shows.
import { appendFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const [fault, log] = process.argv.slice(2);
for await (const line of createInterface({ input: process.stdin })) {
  appendFileSync(log, `${line}\n`);
  const { type, moves } = JSON.parse(line);
  if (type !== 'turn' || fault === 'hang') continue;
  if (fault === 'crash') {
    console.error('Out of ideas');
    process.exit(3);
  }
  console.log(fault === 'wrong' ? 'seven' : moves[0]);
}
