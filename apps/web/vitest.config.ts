import { mergeConfig } from 'vitest/config';
import shared from '../../vitest.shared.ts';

// One worker and one browser serve every file. Each test still gets a profile and a host of its own.
export default mergeConfig(shared, { test: { maxWorkers: 1 } });
