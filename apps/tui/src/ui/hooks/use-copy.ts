import { t } from '@parlour/engine';
import { useState } from 'react';
import { copy, COPY_REPORTS, type Copied } from '../../terminal/clipboard.ts';
import { useServices } from '../services.ts';
import type { Notice } from '../widgets/status.tsx';

/** Copies some text when asked, and says how that went, and `more`, for as long as the text stays the same. */
export function useCopy(text: string, more = ''): [copy: () => void, report: Notice | undefined] {
  const { terminal } = useServices();
  const [done, setDone] = useState<{ readonly text: string; readonly copied: Copied }>();
  const run = (): void => copy(terminal, text, (copied) => setDone({ text, copied }));
  if (done?.text !== text) return [run, undefined];
  const report = `${t(COPY_REPORTS[done.copied])} ${more}`.trim();
  return [run, { text: report, tone: done.copied === 'offered' ? 'warm' : 'good' }];
}
