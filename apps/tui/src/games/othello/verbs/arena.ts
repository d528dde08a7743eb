import { ok, refuse } from '@parlour/engine';
import { isFinished, type Othello } from '@parlour/engine/othello';
import { readRecords, setUpOf } from '@parlour/engine/othello/records';
import type { ArenaExtras } from '../../../args/arena-extras.ts';
import { GtpOutsider } from './outsiders/gtp.ts';
import { NBoardOutsider } from './outsiders/nboard.ts';

export const arena: ArenaExtras<Othello> = {
  readOpening(text) {
    const read = readRecords(text);
    if (!read.ok) return read;
    const [first, second] = read.value;
    if (first && !first.ok) return refuse('bad-opening', first.problem);
    if (!first || second) return refuse('bad-opening', 'A line must hold one opening.');
    const { start, moves, end } = first.value;
    if (isFinished(end)) return refuse('bad-opening', 'That game is already over.');
    return ok({ moves, options: { start: setUpOf(start) ?? '' } });
  },
  thinksLong: true,
  protocols: [
    {
      name: 'gtp',
      objection: ({ start }) =>
        start ? 'GTP has no way to set up a position, so give openings as moves.' : undefined,
      connect: (commandLine, settings) => new GtpOutsider(commandLine, settings),
    },
    {
      name: 'nboard',
      objection: () => undefined,
      connect: (commandLine, settings) => new NBoardOutsider(commandLine, settings),
    },
  ],
};
