import { strongerLevel } from '@parlour/ai';
import type { Seat } from '@parlour/engine';
import { friendsElsewhere, seatsToSend, type OpenGame } from '@parlour/engine/saves';
import { useEffect, useState, useSyncExternalStore, type ReactElement } from 'react';
import { screenOf } from '../games/screens.ts';
import { CodeScreen } from '../play/code.tsx';
import type { Venue } from '../play/game-screen.ts';
import { TableScreen } from '../play/table-screen.tsx';
import { codeHoldsSecrets } from '../storage/saves.ts';
import { useNavigation } from '../ui/navigation.ts';
import { useServices } from '../ui/services.ts';
import type { Question } from '../ui/widgets/question.tsx';
import { useDealer } from '../play/use-dealer.ts';

interface PlayScreenProps {
  readonly game: OpenGame;
  readonly greeting?: string | undefined;
}

/** A game that runs and is stored on this device. */
export function PlayScreen({ game, greeting }: PlayScreenProps): ReactElement {
  const { session, autosave } = game;
  const { openGames } = useServices();
  const { push, takeIn } = useNavigation();
  const dealer = useDealer();
  const [failure, setFailure] = useState<string>();
  const { phase, held, names } = useSyncExternalStore(session.subscribe, session.snapshot);
  // Only these two change apart from the session, so a write that goes well costs no frame.
  const warning = useSyncExternalStore(autosave.subscribe, () => autosave.snapshot().warning);
  useSyncExternalStore(autosave.subscribe, () => autosave.snapshot().save.id);
  const { save } = autosave.snapshot();
  useEffect(() => () => void openGames.close(game), [openGames, game]);

  function showCode(seat?: Seat): void {
    if (seat !== undefined) {
      session.hold(held.filter((each) => each !== seat));
      void autosave.storeNow();
    }
    push(<CodeScreen save={autosave.snapshot().save} seat={seat} />);
  }

  function share(ask: (question: Question) => void): void {
    const friends = seatsToSend(save).map((seat) => ({
      key: String(seat + 1),
      label: names[seat] ?? '',
      run: () => showCode(seat),
    }));
    const answers = [...friends, { key: 'm', label: 'my other device', run: () => showCode() }];
    const caution = codeHoldsSecrets(save) ? " It holds both players' secrets." : '';
    const choices = answers.map(({ key, label }) => `${key}: ${label}`).join(', ');
    if (friends.length === 0) showCode();
    else ask({ text: `Who is the code for? ${choices}.${caution}`, answers });
  }

  const playAgain = (level?: string): void =>
    void dealer.rematch(save, level).then((dealt) => dealt.ok || setFailure(dealt.error.message));
  const stronger = strongerLevel(save);
  const venue: Venue = {
    id: save.id,
    gameId: save.game,
    save,
    warning: warning ?? failure,
    reminder:
      friendsElsewhere(save).length > 0 && phase !== 'turn' ? 'Press s for the code to send.' : undefined,
    keys: (ask) => [
      phase === 'over' && { keys: ['n'], label: 'play again', run: () => playAgain() },
      stronger && { keys: ['l'], label: `try ${stronger.id}`, run: () => playAgain(stronger.id) },
      { keys: ['s'], label: 'share', run: () => share(ask) },
    ],
    onPaste: (text) => takeIn(text, 'instead'),
    keep: () => void (save.revision > 0 || autosave.storeNow()),
    playAgain: () => playAgain(),
  };
  return <TableScreen table={session} screen={screenOf(save.game)} venue={venue} greeting={greeting} />;
}
