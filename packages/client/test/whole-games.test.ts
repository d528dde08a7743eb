// Whole games against the real computer, as both apps hold them: through the aids, and into the library.
import { Computer, createBot } from '@parlour/ai';
import { serve } from '@parlour/ai/worker';
import { Match, unwrap } from '@parlour/engine';
import { memoryStore, savesFor } from '@parlour/engine/saves';
import { expect, onTestFinished, test } from 'vitest';
import { Aids } from '../src/index.ts';
import { battleship, othello, PERSON } from './support.ts';

const { createSave, Library } = savesFor([battleship, othello]);
const computer = new Computer((onMessage) => ({ postMessage: serve(onMessage), terminate() {} }));

test.each([
  { game: battleship, level: 'expert', options: { shootAgain: true } },
  { game: othello, level: 'step-4', options: {} },
])(
  '$game.id is played to its end, and the result that is told is stored',
  async ({ game, level, options }) => {
    const library = new Library(memoryStore());
    const save = createSave(Match.start(game, { seed: 1, options }), [PERSON, { kind: 'computer', level }]);
    const { session, autosave } = unwrap(library.play(save, { bots: (id) => createBot(game.id, id) }));
    const aids = new Aids(game, session, { computer, warns: () => false });
    onTestFinished(aids.follow());
    for (let now = await session.settled(); now.phase !== 'over'; now = await session.settled())
      unwrap(aids.play(now.moves[0]));

    await autosave.flush();
    const [{ outcome, moves }] = (await library.list()).saves;
    const { message, log } = session.snapshot();
    expect(message).toContain({ win: 'You win', loss: 'You lose', draw: 'Draw' }[outcome.verdicts[0]]);
    expect(message).toMatch(new RegExp(outcome.scores.join('\\D+')));
    expect(log).toHaveLength(moves.length);
  },
);
