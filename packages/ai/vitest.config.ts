import { defineConfig } from 'vitest/config';
import shared from '../../vitest.shared.ts';

/** These replace modules or drive the kernel by hand, so they load their own. The rest share one set. */
const ISOLATED = ['test/othello/{load,cancel,kernel}.test.ts'];

export default defineConfig({
  test: {
    projects: [
      { ...shared, test: { ...shared.test, name: 'isolated', include: ISOLATED, isolate: true } },
      { ...shared, test: { ...shared.test, name: 'shared', exclude: ISOLATED } },
    ],
  },
});
