// A sample is 20 bytes: the mover's discs, the other side's discs, and a 32-bit float label in discs.
import { reserveMemory } from '../layout';
import { randomBelow } from './random';

export const SAMPLE_BYTES: i32 = 20;
const SAMPLES: usize = 56 << 20;

export function sampleAt(index: i32): usize {
  return SAMPLES + index * SAMPLE_BYTES;
}

/** Makes room for samples, and returns where they start. */
export function reserveSamples(total: i32): usize {
  reserveMemory(sampleAt(total + 1));
  return SAMPLES;
}

export function shuffleSamples(total: i32): void {
  const spare = sampleAt(total);
  for (let last = total - 1; last > 0; last--) {
    const picked = sampleAt(randomBelow(last + 1));
    memory.copy(spare, picked, SAMPLE_BYTES);
    memory.copy(picked, sampleAt(last), SAMPLE_BYTES);
    memory.copy(sampleAt(last), spare, SAMPLE_BYTES);
  }
}
