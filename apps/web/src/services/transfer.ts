import { t, type Problem } from '@parlour/engine';
import { decodeText, localDate, quote } from '@parlour/engine/internal';
import type { Collection } from '@parlour/engine/saves';
import { describeExport, describeImport, MAX_EXPORT_BYTES } from '@parlour/engine/saves/internal';
import { games } from '../games/installed.ts';
import { download } from './download.ts';
import { library } from './library.ts';

/** What came of moving games to or from a file. */
export interface Transfer {
  readonly text: string;
  readonly problems: readonly Problem[];
}

function collections(): Promise<Collection[]> {
  return Promise.all(games.flatMap((game) => game.collections ?? []).map((load) => load()));
}

export async function exportGames(): Promise<Transfer> {
  const { text, saves, others, problems } = await library.export(await collections());
  const name = `parlour-${localDate()}.json`;
  download(name, text);
  return {
    text: t('Exported {contents} to {name}.', { contents: describeExport({ saves, others }), name }),
    problems: problems.filter(({ code }) => code === 'too-large'),
  };
}

export async function importGames(file: File): Promise<Transfer> {
  const refused = (cause: string): Transfer => ({
    text: '',
    problems: [
      { code: 'refused', message: `${t('Cannot import {name}.', { name: quote(file.name) })} ${cause}` },
    ],
  });
  if (file.size > MAX_EXPORT_BYTES)
    return refused(t('It is larger than the limit of {limit} MB.', { limit: MAX_EXPORT_BYTES / 1e6 }));
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return refused(t('It could not be read.'));
  const report = await library.import(decodeText(new Uint8Array(bytes)), await collections());
  return report.ok
    ? { text: describeImport(report.value), problems: report.value.problems }
    : refused(report.error.message);
}
