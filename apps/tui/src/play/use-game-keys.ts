import { msg, t, type Shape } from '@parlour/engine';
import { commaList } from '@parlour/engine/internal';
import { ACTIONS } from '../ui/input/actions.ts';
import type { Binding } from '../ui/input/controls.ts';
import { useKeys } from '../ui/input/use-keys.ts';
import { useNavigation, type Navigation } from '../ui/navigation.ts';
import type { Question } from '../ui/widgets/question.tsx';
import type { FinishedGame, GameScreen, Play } from './game-screen.ts';

/** The keys that open a game's own screens once it is over. */
export function afterGameKeys<T extends Shape>(
  { afterGame = [] }: GameScreen<T>,
  game: FinishedGame<T>,
  push: Navigation['push'],
): Binding[] {
  return afterGame.map((each) => ({
    keys: each.keys,
    label: each.label,
    run: () => push(each.open(game)),
  }));
}

function resignQuestion<T extends Shape>({ table, snapshot: { held, names }, report }: Play<T>): Question {
  const answers = held.map((seat) => ({
    label: names[seat] ?? '',
    run: () => report(table.resign(seat)),
  }));
  const [only, ...others] = answers;
  if (only && others.length === 0)
    return { text: t('Resign this game? It counts as a loss for you. (y/n)'), onYes: only.run };
  return {
    text: t('Who resigns? {choices}.', {
      choices: commaList(answers.map(({ label }, index) => `${index + 1}: ${label}`)),
    }),
    answers,
  };
}

/** The keys that every game has. */
export function useGameKeys<T extends Shape>(play: Play<T>, ask: (question: Question) => void): void {
  const { table, snapshot, screen, context, report } = play;
  const { phase, held } = snapshot;
  const { push } = useNavigation();
  const { undoable } = table.game;
  const match = table.finished();
  const offersUndo =
    phase === 'over' ? snapshot.canUndo : undoable && !snapshot.forbidsUndo && held.length > 0;

  function undo(): void {
    const onYes = (): void => report(table.undo());
    if (context.undoQuestion && snapshot.canUndo)
      ask({ text: `${context.undoQuestion} ${t('Undo it? (y/n)')}`, onYes });
    else onYes();
  }

  useKeys(
    [
      // These two differ, so that a key that is held down or pressed twice cannot uncover the other's secrets.
      phase === 'turn-over' && { keys: ['enter'], label: msg('hand over'), run: () => table.proceed() },
      phase === 'hand-over' && {
        keys: [' '],
        caption: 'space',
        label: msg('ready'),
        run: () => table.proceed(),
      },
      phase === 'failed' && { ...ACTIONS.retry, label: msg('try again'), run: () => table.resume() },
      held.length === 0 &&
        phase === 'thinking' && {
          keys: [...ACTIONS.pause.keys, ' '],
          label: msg('pause'),
          run: () => table.pause(),
        },
      phase === 'paused' && {
        keys: [...ACTIONS.pause.keys, ' '],
        label: msg('go on'),
        run: () => table.resume(),
      },
      ...(match && context.save ? afterGameKeys(screen, { match, save: context.save }, push) : []),
      ...(match ? context.keys(ask) : []),
      { ...ACTIONS.undo, label: offersUndo ? msg('undo') : undefined, run: undo },
      undoable &&
        snapshot.allowsAids && {
          ...ACTIONS.redo,
          label: snapshot.canRedo ? msg('redo') : undefined,
          run: () => report(table.redo()),
        },
      ...(match ? [] : context.keys(ask)),
      snapshot.canResign && { ...ACTIONS.resign, run: () => ask(resignQuestion(play)) },
    ],
    { rank: 'screen' },
  );
}
