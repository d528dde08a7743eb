import { msg, ok, t, type Result } from '@parlour/engine';
import { MAX_SAVE_LENGTH } from '@parlour/engine/saves/internal';
import type { ReactElement } from 'react';
import { meansFile, readText, resolveTypedPath } from '../storage/read.ts';
import { useNavigation } from '../ui/navigation.ts';
import { useServices } from '../ui/services.ts';
import { AskScreen } from '../ui/widgets/ask.tsx';

import { linkedScreen } from './live-items.tsx';

/** Opens a game from a code, a link or a file. */
export function OpenScreen(): ReactElement {
  const { takeIn, back, push } = useNavigation();
  const { library } = useServices();
  async function open(answer: string): Promise<Result<undefined>> {
    const live = await linkedScreen(answer, library);
    if (live && !live.ok) return live;
    if (live) {
      back();
      push(live.value);
      return ok(undefined);
    }
    const path = resolveTypedPath(answer);
    const text = meansFile(answer, path) ? await readText(path, 4 * MAX_SAVE_LENGTH) : ok(answer);
    const opened = text.ok ? await takeIn(text.value, 'instead') : text;
    return opened.ok ? ok(undefined) : opened;
  }
  const request = t('Paste a game code or a link, or give the path of a saved game.');
  return <AskScreen title={t('Open a game')} request={request} action={msg('open')} onSubmit={open} />;
}
