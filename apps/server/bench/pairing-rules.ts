// Usage: pairing-rules [EVENTS]. Checks every round of seeded Swiss events against a search of all pairings.
import { auditSwiss } from '../harness/simulated-event.ts';

const EVENTS = Math.min(10_000, Number(process.argv[2] ?? 1000));
const LONGEST_RUN_MS = 600_000;

const tally = { events: 0, rounds: 0, faults: 0, forced: 0, early: 0 };
while (tally.events < EVENTS && performance.now() < LONGEST_RUN_MS) {
  const { event, faults, forcedImbalances, hasEndedEarly } = await auditSwiss(++tally.events);
  for (const fault of faults) console.log(fault);
  tally.rounds += event.rounds.length;
  tally.faults += faults.length;
  tally.forced += forcedImbalances;
  tally.early += Number(hasEndedEarly);
}
console.log(
  `${tally.events} events, ${tally.rounds} rounds, ${tally.faults} faults. ${tally.early} events ended with no pairing left, ` +
    `and ${tally.forced} rounds had no pairing that kept the rule on seats.`,
);
if (tally.faults > 0 || tally.events < EVENTS) process.exitCode = 1;
