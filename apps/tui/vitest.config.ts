import { mergeConfig } from 'vitest/config';
import shared from '../../vitest.shared.ts';

// This is the longest suite, and with one worker it would end alone, on one core.
export default mergeConfig(shared, { test: { maxWorkers: 2 } });
