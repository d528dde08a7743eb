import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { msg, ok, refuse, t, type Result } from '@parlour/engine';
import { printable } from '@parlour/engine/internal';
import type { ReactElement } from 'react';
import { writeAtomically } from '../../storage/atomic.ts';
import { resolveTypedPath } from '../../storage/read.ts';
import { causeOf } from '../../storage/system-error.ts';
import { AskScreen, type AskToConfirm } from './ask.tsx';

interface SaveFileProps {
  readonly title: string;
  /** What the file will hold, such as "3 games". */
  readonly what: string;
  readonly initial: string;
  readonly content: () => string | Promise<string>;
}

/** Writes to the file that someone named, and gives its path for a message. It asks before it replaces one. */
export async function saveTypedFile(
  answer: string,
  text: string,
  confirm: AskToConfirm,
): Promise<Result<string>> {
  if (answer.includes('\n')) return refuse('bad-name', 'The name of a file is one line.');
  const path = resolveTypedPath(answer);
  const name = printable(path);
  if (
    existsSync(path) &&
    !(await confirm(t('Replace {file}, and lose what it holds? (y/n)', { file: printable(basename(path)) })))
  )
    return refuse('exists', '{file} was left as it is.', { file: name });
  return writeAtomically(path, text).then(
    () => ok(name),
    (error: unknown) =>
      refuse('storage', 'Cannot write {file}: {cause}.', { file: name, cause: causeOf(error) }),
  );
}

/** Asks for the name of a file and writes it. */
export function SaveFileScreen({ title, what, initial, content }: SaveFileProps): ReactElement {
  async function save(answer: string, confirm: AskToConfirm): Promise<Result<string>> {
    const saved = await saveTypedFile(answer, await content(), confirm);
    return saved.ok ? ok(t('Exported {what} to {file}.', { what, file: saved.value })) : saved;
  }
  return (
    <AskScreen
      title={title}
      request={t('Name a file for {what}.', { what })}
      action={msg('save')}
      initial={initial}
      onSubmit={save}
    />
  );
}
