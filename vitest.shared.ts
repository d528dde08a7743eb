import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Tests import the other packages' source, so an edit needs no build before it is tested.
  ssr: { resolve: { conditions: ['@parlour/source', 'node'] } },
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    // No test leaves state behind, so a suite's modules need be loaded only once.
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
