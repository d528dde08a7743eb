export { markDebugged, momentsFor, viewersOf } from './debug.ts';
export {
  explainFault,
  faultIn,
  HOST_MODULES,
  locatingFaults,
  refusingFaults,
  rehearse,
  type CompiledFile,
} from './faults.ts';
export { playablePart, type PlayablePart } from './playable-part.ts';
