import { mergeConfig } from 'vitest/config';
import shared from '../../vitest.shared.ts';

// No test leaves state behind, so the modules need be loaded only once.
export default mergeConfig(shared, { test: { isolate: false } });
