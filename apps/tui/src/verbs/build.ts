import { cp, mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { SITE_FOLDER } from '@parlour/client/game-site';
import { messageOf, printable } from '@parlour/engine/internal';
import type { Command } from '../args/command.ts';
import { compile } from '../games/files/compile.ts';
import { siteFiles } from '../games/files/site.ts';
import { namedFiles } from '../games/files/state.ts';
import { badInput } from '../io/command-error.ts';
import { print } from '../io/output.ts';
import { webFolder } from '../io/web-folder.ts';

export const command: Command = {
  staysEnglish: true,
  operands: ['FOLDER'],
  flags: [],
  notes: ['The folder must be new or empty. Any static host can serve it, with all but live play.'],
  examples: ['parlour build site --only ./hearts.ts', 'parlour build site --add ./hearts.ts,./go.ts'],
  async run(call) {
    const folder = call.operand();
    const { files = [], isOnly = false } = namedFiles() ?? {};
    if (files.some(({ problem }) => problem)) throw badInput('Nothing was written.');
    const scripts = await Promise.all(files.map(({ path }) => compile(path, 'browser'))).catch(
      (error: unknown) => {
        throw badInput(messageOf(error));
      },
    );
    await mkdir(folder, { recursive: true });
    if ((await readdir(folder)).length > 0) throw badInput(`${printable(folder)} is not empty.`);

    await cp(webFolder(), folder, { recursive: true });
    await mkdir(join(folder, SITE_FOLDER));
    for (const [path, text] of siteFiles(scripts, { isOnly, isWatched: false }))
      await writeFile(join(folder, path), text);
    const page = join(folder, 'index.html');
    await writeFile(
      page,
      (await readFile(page, 'utf8')).replace('<title>', '<meta name="parlour-games" />$&'),
    );
    print(`The web app is in ${printable(folder)}.`);
  },
};
