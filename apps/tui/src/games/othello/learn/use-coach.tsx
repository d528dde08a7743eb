import { BlunderGuard, FIRST_LESSON, isNewcomer } from '@parlour/ai/othello/learn';
import { ok, type Result } from '@parlour/engine';
import { othello, type Othello, type OthelloMove, type Square } from '@parlour/engine/othello';
import { useEffect, useMemo, useRef, useState } from 'react';
import type { Play } from '../../../play/game-screen.ts';
import { useTask } from '../../../ui/hooks/use-task.ts';
import { useKeys } from '../../../ui/input/use-keys.ts';
import { useIsActive, useNavigation } from '../../../ui/navigation.ts';
import { useServices, useSettings } from '../../../ui/services.ts';
import type { Ground } from '../square.ts';
import { PracticeScreen } from './practice.tsx';
import { openProgress } from '../storage.ts';

/** A doubled Enter must not overrule a warning that has not been read. */
const REST_MS = 600;

/** The coach's part in a game. */
export interface Coach {
  /** The squares that a hint or a warning speaks of, for as long as it is shown. */
  readonly grounds: ReadonlyMap<Square, Ground> | undefined;
  readonly mark: (moves: readonly OthelloMove[]) => void;
  /** Plays a move, unless the person wants to be warned of a blunder and it is one. */
  readonly place: (square: Square) => void;
  /** The same for a typed move. */
  readonly enter: (text: string) => Result<unknown>;
}

export function useCoach({ table, snapshot, notice, say, report }: Play<Othello>): Coach {
  const { computer, controls } = useServices();
  const isGuarded = useSettings().warnings && snapshot.allowsAids;
  const [guard] = useState(() => new BlunderGuard(computer));
  const [marks, setMarks] = useState<{ moment: number; moves: readonly OthelloMove[] }>();
  const hasLeft = useRef(false);
  useEffect(() => () => void (hasLeft.current = true), []);

  const momentNow = (): number => table.snapshot().log.at(-1)?.id ?? 0;
  const mark: Coach['mark'] = (moves) => setMarks({ moment: momentNow(), moves });

  async function vet(square: Square): Promise<void> {
    const verdict = await guard.vet(table, square);
    if (hasLeft.current || verdict === 'drop') return;
    if (verdict === 'play') {
      report(table.play(square));
      return;
    }
    controls.fence(REST_MS);
    mark(verdict.marked);
    say({ text: verdict.text, tone: 'warm' });
  }

  const shown = notice && marks?.moment === momentNow() ? marks : undefined;
  return {
    grounds: shown && new Map(shown.moves.filter((move) => move !== 'pass').map((square) => [square, 'bad'])),
    mark,
    place: (square) => (isGuarded ? void vet(square) : report(table.play(square))),
    enter(text) {
      const move = othello.parse(text, snapshot.view);
      const square = move.ok && snapshot.moves.includes(move.value) ? move.value : 'pass';
      return square === 'pass' || !isGuarded ? table.enter(text) : ok(vet(square));
    },
  };
}

/** Until a newcomer's first move, binds a key to the first lesson and gives the line that says so. */
export function useLessonOffer({ snapshot, venue }: Play<Othello>): string | undefined {
  const { library } = useServices();
  const { push } = useNavigation();
  const isAtStart = useIsActive() && snapshot.allowsAids && snapshot.phase === 'turn' && snapshot.ply < 2;
  const findOut = useMemo(() => {
    const task = async (): Promise<boolean> => {
      const { items } = await openProgress().list();
      return items.length === 0 && isNewcomer((await library.list()).saves, items, venue.id);
    };
    return isAtStart ? task : undefined;
  }, [isAtStart, library, venue.id]);
  const isOffered = useTask(findOut).value === true;
  useKeys([isOffered && { keys: ['l'], run: () => push(<PracticeScreen topic={FIRST_LESSON} />) }]);
  return isOffered ? 'New to Othello? Press l for the first lesson.' : undefined;
}
