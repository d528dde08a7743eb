export { parseFleet, type FleetRefusal } from './fleet-line.ts';
export { formatChance } from './format.ts';
export { placingHint, type PlacingHint } from './placing-hint.ts';
export { sinkFleet, type Sinking, type SinkSettings } from './sink.ts';
