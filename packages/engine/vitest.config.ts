import { mergeConfig } from 'vitest/config';
import shared from '../../vitest.shared.ts';

// The engine keeps no state between calls, so its modules need be loaded only once.
export default mergeConfig(shared, { test: { isolate: false } });
