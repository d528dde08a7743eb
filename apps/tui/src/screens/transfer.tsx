import { msg, ok, refuse, t, type Result } from '@parlour/engine';
import { describeExport, describeImport, MAX_EXPORT_BYTES } from '@parlour/engine/saves/internal';
import type { ReactElement } from 'react';
import { openCollections } from '../games/installed.ts';
import { readText, resolveTypedPath } from '../storage/read.ts';
import { useNavigation } from '../ui/navigation.ts';
import { useServices } from '../ui/services.ts';
import { AskScreen, type AskToConfirm } from '../ui/widgets/ask.tsx';
import { Frame } from '../ui/widgets/frame.tsx';
import { Reader } from '../ui/widgets/reader.tsx';
import { saveTypedFile } from '../ui/widgets/save-file.tsx';

const USUAL_NAME = 'parlour-games.json';

export function ExportScreen(): ReactElement {
  const { library } = useServices();
  async function write(answer: string, confirm: AskToConfirm): Promise<Result<string>> {
    const { text, saves, others, problems } = await library.export(await openCollections());
    if (saves.length === 0 && problems.length > 0)
      return refuse('empty', 'No game could be read, so nothing was written.');
    const saved = await saveTypedFile(answer, text, confirm);
    if (!saved.ok) return saved;
    const overflow = problems.filter(({ code }) => code === 'too-large').map(({ message }) => ` ${message}`);
    const unreadable = problems.length - overflow.length;
    const values = { what: describeExport({ saves, others }), file: saved.value, unreadable };
    const done =
      unreadable > 0
        ? t('Exported {what} to {file}, leaving out {unreadable} that cannot be read.', values)
        : t('Exported {what} to {file}.', values);
    return ok(done + overflow.join(''));
  }
  const request = t('Name a file for all your games. The web app can import it too.');
  return (
    <AskScreen
      title={t('Export')}
      request={request}
      action={msg('export')}
      initial={USUAL_NAME}
      onSubmit={write}
    />
  );
}

export function ImportScreen(): ReactElement {
  const { library } = useServices();
  const { push } = useNavigation();
  async function read(answer: string): Promise<Result<string>> {
    const text = /^\{|\n/.test(answer)
      ? ok(answer)
      : await readText(resolveTypedPath(answer), MAX_EXPORT_BYTES);
    const report = text.ok ? await library.import(text.value, await openCollections()) : text;
    if (!report.ok)
      return refuse(report.error.code, 'Nothing was imported. {cause}', { cause: report.error.message });
    const summary = describeImport(report.value);
    const problems = report.value.problems.map(({ message }) => message);
    if (problems.length > 0) push(<ProblemsScreen title={t('Import')} paragraphs={[summary, ...problems]} />);
    return ok(summary);
  }
  const request = t('Give the path of a file that either app exported. No game is added twice.');
  return <AskScreen title={t('Import')} request={request} action={msg('import')} onSubmit={read} />;
}

const MOST_PROBLEMS = 500;

/** Names each game that could not be read, and why. */
export function ProblemsScreen({
  title,
  paragraphs,
}: {
  title: string;
  paragraphs: readonly string[];
}): ReactElement {
  const rest = paragraphs.length - MOST_PROBLEMS;
  return (
    <Frame title={title} subtitle={rest > 0 ? t('{count} more are not shown', { count: rest }) : ''}>
      <Reader paragraphs={paragraphs.slice(0, MOST_PROBLEMS)} />
    </Frame>
  );
}
