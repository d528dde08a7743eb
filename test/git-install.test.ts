import { cpSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test } from 'vitest';
import { emptyProject, expectWorking, ROOT } from './outside.ts';

const source = emptyProject();
const cloned = emptyProject();

test('installed from a git URL, the working tree plays and serves', { timeout: 480_000 }, async () => {
  const { folder, run } = source;
  const files = await run('git', [
    '-C',
    ROOT,
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
  ]);
  rmSync(join(folder, 'package.json'));
  for (const file of files.split('\0').filter((each) => each && existsSync(join(ROOT, each))))
    cpSync(join(ROOT, file), join(folder, file));
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.org', '-c', 'commit.gpgsign=false'];
  await run('git', ['init']);
  await run('git', ['-c', 'core.compression=0', 'add', '--all']);
  await run('git', [...author, 'commit', '--message', 'The working tree']);
  // npm clones three times, and would pack the files for each.
  await run('git', ['-c', 'core.compression=0', 'repack', '-ad', '--window=0']);

  await cloned.install(`git+${pathToFileURL(folder).href}`);
  await expectWorking(cloned);
});
