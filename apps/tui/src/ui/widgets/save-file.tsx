import { existsSync } from 'node:fs';
import { ok, printable, refuse, type Result } from '@parlour/engine';
import { useState, type ReactElement } from 'react';
import { writeAtomically } from '../../storage/atomic.ts';
import { resolveTypedPath } from '../../storage/read.ts';
import { causeOf } from '../../storage/system-error.ts';
import { AskScreen } from './ask.tsx';

interface SaveFileProps {
  readonly title: string;
  /** What the file will hold, such as "3 games". */
  readonly what: string;
  readonly initial: string;
  readonly content: () => string | Promise<string>;
}

/** Asks for the name of a file and writes it. It asks again before it replaces one. */
export function SaveFileScreen({ title, what, initial, content }: SaveFileProps): ReactElement {
  const [mayReplace, setMayReplace] = useState<string>();
  async function save(answer: string): Promise<Result<string>> {
    if (answer.includes('\n')) return refuse('bad-name', 'The name of a file is one line.');
    const path = resolveTypedPath(answer);
    const mustAsk = existsSync(path) && path !== mayReplace;
    setMayReplace(mustAsk ? path : undefined);
    if (mustAsk) return refuse('exists', `${printable(path)} exists. Press Enter again to replace it.`);
    return writeAtomically(path, await content()).then(
      () => ok(`Exported ${what} to ${printable(path)}.`),
      (error: unknown) => refuse('storage', `Cannot write ${printable(path)}: ${causeOf(error)}.`),
    );
  }
  return (
    <AskScreen
      title={title}
      request={`Name a file for ${what}.`}
      action="save"
      initial={initial}
      onSubmit={save}
    />
  );
}
