import { t } from '@parlour/engine';
import type { Othello } from '@parlour/engine/othello';
import { useMemo } from 'react';
import type { Play } from '../../../play/game-screen.ts';
import { useTask } from '../../../ui/hooks/use-task.ts';
import { ACTIONS, keyOf } from '../../../ui/input/actions.ts';
import { useKeys } from '../../../ui/input/use-keys.ts';
import { useIsActive, useNavigation } from '../../../ui/navigation.ts';
import { useServices } from '../../../ui/services.ts';

/** Until a newcomer's first move, binds a key to the first lesson and gives the line that says so. */
export function useLessonOffer({ snapshot, context }: Play<Othello>): string | undefined {
  const { library } = useServices();
  const { push } = useNavigation();
  const isAtStart = useIsActive() && snapshot.allowsAids && snapshot.phase === 'turn' && snapshot.ply < 2;
  const findOut = useMemo(() => {
    const task = async (): Promise<string | undefined> =>
      (await import('./newcomer.ts')).lessonToOffer(library, context.id);
    return isAtStart ? task : undefined;
  }, [isAtStart, library, context.id]);
  const topic = useTask(findOut).value;
  useKeys([
    topic !== undefined && {
      keys: ACTIONS.learn.keys,
      run: () =>
        push(import('./practice.tsx').then(({ PracticeScreen }) => <PracticeScreen topic={topic} />)),
    },
  ]);
  return topic && t('New to Othello? Press {key} for the first lesson.', { key: keyOf('learn') });
}
