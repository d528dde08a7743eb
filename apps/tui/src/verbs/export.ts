import { stat } from 'node:fs/promises';
import { t } from '@parlour/engine';
import { printable } from '@parlour/engine/internal';
import type { Collection } from '@parlour/engine/saves';
import { describeExport, lossByReplacing, MAX_EXPORT_BYTES } from '@parlour/engine/saves/internal';
import type { Command } from '../args/command.ts';
import { openCollections } from '../games/installed.ts';
import { badInput } from '../io/command-error.ts';
import { print, reportProblem } from '../io/output.ts';
import { loadLiveGames } from '../live/load.ts';
import { writeAtomically } from '../storage/atomic.ts';
import { openLibrary } from '../storage/home.ts';
import { readText } from '../storage/read.ts';
import { causeOf } from '../storage/system-error.ts';

/** Fails if the file holds anything that the export lacks. A device or a pipe holds nothing. */
async function checkReplaceable(
  path: string,
  text: string,
  collections: readonly Collection[],
): Promise<void> {
  if (!(await stat(path).catch(() => undefined))?.isFile()) return;
  const old = await readText(path, MAX_EXPORT_BYTES);
  const loss = old.ok ? lossByReplacing(old.value, text, collections) : 'other-file';
  const name = printable(path);
  if (loss === 'items') {
    throw badInput(
      t(
        '{name} holds games, studies or progress that are not saved here, so it was left as it is. To take them in, use "parlour import". To replace it anyway, add --force.',
        { name },
      ),
    );
  }
  if (loss === 'other-file')
    throw badInput(
      t('{name} is not an export that can be read, so it was left as it is. To replace it, add --force.', {
        name,
      }),
    );
}

export const command: Command = {
  operands: ['FILE'],
  flags: [{ name: 'force', help: 'Replace FILE even if it holds something that this export lacks.' }],
  notes: [
    'The web app reads the same file. FILE is replaced only if nothing in it would be lost, and - is stdout.',
  ],
  examples: ['parlour export games.json', 'parlour export -'],
  async run(call) {
    const path = call.operand();
    const collections = await openCollections();
    const library = openLibrary();
    await (await loadLiveGames(library))?.refresh('active');
    const { text, saves, others, problems } = await library.export(collections);
    for (const { message } of problems) reportProblem(message);
    // An empty export must not replace a good one just because the games are out of reach.
    if (saves.length === 0 && problems.length > 0)
      throw badInput(t('No game could be read, so nothing was written.'));
    if (path === '-') {
      print(text.trimEnd());
      return;
    }

    if (!call.has('force')) await checkReplaceable(path, text, collections);
    await writeAtomically(path, text).catch((error: unknown) => {
      throw badInput(t('Cannot write {file}: {cause}.', { file: printable(path), cause: causeOf(error) }));
    });
    print(
      t('Exported {what} to {file}.', { what: describeExport({ saves, others }), file: printable(path) }),
    );
  },
};
