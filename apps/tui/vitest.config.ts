import { mergeConfig } from 'vitest/config';
import shared from '../../vitest.shared.ts';

// Each test runs the program in a process of its own, so the files can share one.
export default mergeConfig(shared, { test: { isolate: false } });
