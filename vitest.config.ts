import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const SCREENS = join(import.meta.dirname, 'apps/tui/dist/screen.mjs');

/** These replace modules or drive the kernel by hand, so they load their own. The rest share one set. */
const ISOLATED = ['packages/ai/test/othello/{load,cancel,kernel}.test.ts'];

/** A long file that started late would end alone, and leave the other cores idle. */
const LONGEST_FIRST = [
  /web\/test\/screens|server\/test\/(faults|stores)|command\/arena/,
  /^test|othello\/(solve|train)|model/,
  /^apps/,
  /^packages/,
];

class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number =>
      LONGEST_FIRST.findIndex((pattern) => pattern.test(moduleId.slice(import.meta.dirname.length + 1)));
    // A worker is kept only from one file to the next of the same project.
    return (await super.sort(files)).sort(
      (a, b) => a.project.name.localeCompare(b.project.name) || rank(a) - rank(b),
    );
  }
}

export default defineConfig({
  // Tests import the other packages' source, so an edit needs no build before it is tested.
  ssr: { resolve: { conditions: ['@parlour/source', 'node'] } },
  // As in the build, the command opens the screens' own bundle.
  resolve: { alias: { '../screens/start.ts': SCREENS } },
  define: { PARLOUR_VERSION: '"0.0.0"' },
  test: {
    server: { deps: { external: [SCREENS] } },
    // Tests often wait. More workers than this only repeat each other's loading and compiling.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: LongestFirst },
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'shared',
          include: ['test/*.test.ts', '{apps,packages}/*/test/**/*.test.ts'],
          exclude: ISOLATED,
          isolate: false,
        },
      },
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
    ],
  },
});
