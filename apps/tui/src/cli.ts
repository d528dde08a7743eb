#!/usr/bin/env node
import { t } from '@parlour/engine';
import { installGames } from './games/installed.ts';
import { GAMES } from './games/list.ts';
import { CommandError } from './io/command-error.ts';
import { warn } from './io/output.ts';
import { causeOf } from './storage/system-error.ts';
import { dispatch } from './verbs/dispatch.ts';

installGames(GAMES);
dispatch(process.argv.slice(2)).catch((error: unknown) => {
  const isExpected = error instanceof CommandError;
  if (!isExpected && process.env.PARLOUR_DEBUG) throw error;
  warn(
    isExpected
      ? error.message
      : t('Parlour had to stop: {cause}.', { cause: causeOf(error).replace(/\.$/, '') }),
  );
  process.exitCode = isExpected ? error.exitCode : 1;
});
