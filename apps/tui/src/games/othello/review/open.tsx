import { basename } from 'node:path';
import { msg, ok, t, type Result } from '@parlour/engine';
import { printable } from '@parlour/engine/internal';
import { readRecords, RecordList } from '@parlour/engine/othello/records';
import type { ReactElement } from 'react';
import { meansFile, resolveTypedPath } from '../../../storage/read.ts';
import { useNavigation } from '../../../ui/navigation.ts';
import { AskScreen } from '../../../ui/widgets/ask.tsx';
import { readRecordFiles } from '../record-files.ts';
import { GamesScreen } from './games.tsx';
import { ReviewScreen } from './review.tsx';

const REQUEST = msg(
  'Paste a game, such as f5d6c3, or give the path of a file. It may hold transcripts, positions, a table, JSON, GGF, PGN, SGF or WTHOR.',
);
const LONGEST_PATH = 4096;

function pathIn(answer: string): string | undefined {
  if (answer.length > LONGEST_PATH) return undefined;
  const path = resolveTypedPath(answer);
  return meansFile(answer.replace(/^["']|["']$/g, ''), path) ? path : undefined;
}

/** Asks for records, and goes to their list, or straight to the review if there is only one game. */
export function OpenRecordsScreen(): ReactElement {
  const { push } = useNavigation();
  async function open(answer: string): Promise<Result<undefined>> {
    const path = pathIn(answer);
    const input = path === undefined ? ok(answer) : await readRecordFiles(path);
    const read = input.ok ? readRecords(input.value) : input;
    if (!read.ok) return read;
    const list = new RecordList(read.value);
    const { entries, busy } = list.snapshot();
    const only = entries.length === 1 && !busy ? entries[0] : undefined;
    if (only && !only.ok) return only;
    const source = path === undefined ? t('Pasted text') : printable(basename(path));
    push(only ? <ReviewScreen record={only.value} /> : <GamesScreen list={list} source={source} />);
    return ok(undefined);
  }
  return (
    <AskScreen
      title={t('Review an Othello game')}
      request={t(REQUEST)}
      action={msg('open')}
      onSubmit={open}
    />
  );
}
