import { replay, t } from '@parlour/engine';
import { explainGame, stopsOf } from '@parlour/engine/internal';
import { useMemo, type ReactElement } from 'react';
import { screenOf } from '../games/screens.ts';
import { ownCodeScreen } from '../play/code.tsx';
import type { FinishedGame, Scene } from '../play/game-screen.ts';
import { afterGameKeys } from '../play/use-game-keys.ts';
import { describeSave } from '../storage/saves.ts';
import { useAnimation } from '../ui/hooks/use-animation.ts';
import { useStepper } from '../ui/hooks/use-stepper.ts';
import { ACTIONS } from '../ui/input/actions.ts';
import { useKeys } from '../ui/input/use-keys.ts';
import { useNavigation } from '../ui/navigation.ts';
import { Frame } from '../ui/widgets/frame.tsx';

/** Steps through a finished game, with nothing hidden. */
export function ReplayScreen({ match, save }: FinishedGame): ReactElement {
  const { push } = useNavigation();
  const screen = screenOf(save.game);
  const stops = useMemo(
    () => stopsOf(replay(match, save.seats, save.held), save.clock?.times),
    [match, save],
  );
  const [step] = useStepper(stops.length - 1);
  const progress = useAnimation(step, screen.animationMs);
  useKeys(
    [
      ...afterGameKeys(screen, { match, save }, push),
      { ...ACTIONS.share, run: () => push(ownCodeScreen(save)) },
    ],
    { rank: 'screen' },
  );

  const { moment, caption, news } = stops[step] ?? stops[0];
  const scene: Scene = {
    ...moment,
    progress,
    thinking: false,
    summary: progress < 1 ? undefined : moment.summary,
  };
  const { title, result, notes } = describeSave(save);
  return (
    <Frame
      title={t('{title}: replay', { title })}
      subtitle={[result, ...notes].join(' · ')}
      help={explainGame(match.game, match.options).rules}
      news={[news]}
      prompt={caption}
    >
      <screen.Board scene={scene} />
    </Frame>
  );
}
