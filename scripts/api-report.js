// Checks each built package's api/ folder against what it exports, or rewrites it when given --update.
import { join } from 'node:path';
import { CompilerState, Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';
import { entryPoints, PUBLISHED } from './lib/entry-points.js';
import { fail, ROOT } from './lib/run.js';

const entries = Object.values(PUBLISHED).flatMap((home) =>
  entryPoints(join(ROOT, home)).map(({ path, folder }) => ({
    home: join(ROOT, home),
    name: path === '.' ? 'index' : path.slice(2).replaceAll('/', '-'),
    types: join(ROOT, home, 'dist', folder, 'index.d.ts'),
  })),
);

const configs = entries.map(({ home, name, types }) =>
  ExtractorConfig.prepare({
    packageJsonFullPath: join(home, 'package.json'),
    configObjectFullPath: undefined,
    configObject: {
      projectFolder: home,
      mainEntryPointFilePath: types,
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: {
          compilerOptions: { module: 'NodeNext', target: 'ES2023', types: [], skipLibCheck: true },
          files: entries.map((entry) => entry.types),
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: name,
        reportFolder: join(home, 'api'),
        reportTempFolder: join(home, 'node_modules/.cache/api'),
      },
      // An entry point may mention types that another one exports, and nothing here has a release tag.
      messages: { extractorMessageReporting: { default: { logLevel: ExtractorLogLevel.None } } },
    },
  }),
);

const localBuild = process.argv.includes('--update');
const compilerState = CompilerState.create(configs[0] ?? fail('No package exports anything.'));
const stale = configs.filter((config) => {
  const { apiReportChanged } = Extractor.invoke(config, {
    compilerState,
    localBuild,
    messageCallback: (message) => (message.handled = true),
  });
  return apiReportChanged;
});
if (stale.length > 0 && !localBuild) {
  const paths = stale.map((config) => config.reportFilePath).join(', ');
  fail(`An API report is out of date (${paths}). If the change is meant, run: npm run api`);
}
