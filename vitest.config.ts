import { availableParallelism } from 'node:os';
import { join, relative } from 'node:path';
import { defineConfig, type Plugin } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const SCREENS = join(import.meta.dirname, 'apps/tui/dist/screen.mjs');

/** These replace modules or drive the kernel by hand, so they load their own. The rest share one set. */
const ISOLATED = ['packages/ai/test/othello/{load,cancel,kernel}.test.ts'];

/** A long file that started late would end alone, and leave the other cores idle. */
const LONGEST_FIRST = [/web.test.screens|faults/, /^test|solve|train|model|bots/, /^apps/, /^packages/];

class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number =>
      LONGEST_FIRST.findIndex((pattern) => pattern.test(relative(import.meta.dirname, moduleId)));
    // A worker is kept only from one file to the next of the same project.
    return (await super.sort(files)).sort(
      (a, b) => a.project.name.localeCompare(b.project.name) || rank(a) - rank(b),
    );
  }
}

const asPublished: Plugin = {
  name: 'parlour:as-published',
  enforce: 'pre',
  async resolveId(source, importer) {
    const file = await this.resolve(source, importer);
    return file?.id.replace(/\/(engine|ai|online|server)\/src\/(.*)\.ts$/, '/$1/dist/$2.js');
  },
};

// Tests import the packages' source, so that an edit needs no build. With `--mode built` they import what is
// published, which runs faster.
export default defineConfig(({ mode }) => ({
  ssr: { resolve: { conditions: mode === 'built' ? ['node'] : ['@parlour/source', 'node'] } },
  // As in the build, the command opens the screens' own bundle.
  resolve: { alias: { '../screens/start.ts': SCREENS } },
  define: { PARLOUR_VERSION: '"0.0.0"' },
  test: {
    server: { deps: { external: [SCREENS, /\/(engine|ai|online|server)\/dist\//] } },
    // Tests often wait, and a core would wait with them.
    maxWorkers: availableParallelism() + 2,
    sequence: { sequencer: LongestFirst },
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        mode,
        plugins: mode === 'built' ? [asPublished] : [],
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
}));
