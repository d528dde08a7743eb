import { nextLevel } from '@parlour/ai';
import { soleSeat, type Shape } from '@parlour/engine';
import type { Binding } from '../ui/input/controls.ts';
import { useKeys } from '../ui/input/use-keys.ts';
import { useNavigation, type Navigation } from '../ui/navigation.ts';
import type { Question } from '../ui/widgets/question.tsx';
import { CodeScreen } from './code.tsx';
import type { FinishedGame, GameScreen, Play } from './game-screen.ts';

const SECRETS_IN_CODE = "The code holds both players' secrets, for anyone who opens it. Show it? (y/n)";

/** The keys that open a game's own screens once it is over. */
export function afterGameKeys<T extends Shape>(
  { afterGame = [] }: GameScreen<T>,
  game: FinishedGame<T>,
  push: Navigation['push'],
): Binding[] {
  return afterGame.map(({ key, label, Screen }) => ({
    keys: [key],
    label,
    run: () => push(<Screen {...game} />),
  }));
}

/** The keys that every game has. None is a digit or a letter from a to j, which begin typed moves. */
export function useGameKeys<T extends Shape>(play: Play<T>, ask: (question: Question) => void): void {
  const { session, snapshot, save, screen, report } = play;
  const { phase, players } = snapshot;
  const { push } = useNavigation();
  const { undoable, hasSecrets } = session.match.game;
  const over = phase === 'over';
  const watching = players.every(({ kind }) => kind === 'computer');

  const beaten =
    snapshot.summary?.verdict === 'win' ? players.find((each) => each.kind === 'computer') : undefined;
  const harder = beaten && nextLevel(save.game, beaten.level);
  const offersUndo = over ? snapshot.canUndo : undoable && !watching;

  const showCode = (): void => push(<CodeScreen save={save} />);
  const sharesSecrets = hasSecrets && !over && !watching && soleSeat(players) === undefined;
  const resign = (): void => report(session.resign());
  useKeys(
    [
      // These two differ, so that a key that is held down or pressed twice cannot uncover the other's secrets.
      phase === 'turn-over' && { keys: ['enter'], label: 'hand over', run: () => session.proceed() },
      phase === 'hand-over' && {
        keys: [' '],
        caption: 'space',
        label: 'ready',
        run: () => session.proceed(),
      },
      phase === 'failed' && { keys: ['r'], label: 'try again', run: () => session.resume() },
      watching && phase === 'thinking' && { keys: ['p', ' '], label: 'pause', run: () => session.pause() },
      phase === 'paused' && { keys: ['p', ' '], label: 'go on', run: () => session.resume() },
      over && { keys: ['n'], label: 'new game', run: () => play.playAgain() },
      harder && { keys: ['l'], label: `try ${harder.id}`, run: () => play.playAgain(harder.id) },
      ...(over ? afterGameKeys(screen, { match: session.match, save }, push) : []),
      { keys: ['u'], label: offersUndo ? 'undo' : undefined, run: () => report(session.undo()) },
      undoable && {
        keys: ['y'],
        label: snapshot.canRedo ? 'redo' : undefined,
        run: () => report(session.redo()),
      },
      {
        keys: ['s'],
        label: 'share',
        run: sharesSecrets ? () => ask({ text: SECRETS_IN_CODE, onYes: showCode }) : showCode,
      },
      snapshot.canResign &&
        phase !== 'hand-over' && {
          keys: ['X'],
          label: 'resign',
          run: () => ask({ text: 'Resign this game? It counts as a loss. (y/n)', onYes: resign }),
        },
    ],
    { rank: 'screen' },
  );
}
