import { mergeConfig } from 'vitest/config';
import shared from '../../vitest.shared.ts';

// Each test starts its own server, and mostly waits for it, so one process does for every file.
export default mergeConfig(shared, { test: { maxWorkers: 1 } });
