import { ratingNews, rematchIsLive, Sharing, strongerLevel, type ShareChoice } from '@parlour/client';
import { msg, t } from '@parlour/engine';
import { levelName } from '@parlour/engine/internal';
import type { OpenGame } from '@parlour/engine/saves';
import { useEffect, useMemo, useState, useSyncExternalStore, type ReactElement } from 'react';
import { gameOf } from '../games/installed.ts';
import { screenOf } from '../games/screens.ts';
import { CodeScreen } from '../play/code.tsx';
import type { TableContext } from '../play/game-screen.ts';
import { TableScreen } from '../play/table-screen.tsx';
import { ACTIONS, keyOf } from '../ui/input/actions.ts';
import { useNavigation } from '../ui/navigation.ts';
import { useServices } from '../ui/services.ts';
import type { Question } from '../ui/widgets/question.tsx';
import { useDealer } from '../play/use-dealer.ts';
import { openInvite } from './live-items.tsx';
import { useGameFile } from './use-game-file.tsx';

interface PlayScreenProps {
  readonly game: OpenGame;
  readonly greeting?: string | undefined;
}

/** A game that runs and is stored on this device. */
export function PlayScreen({ game, greeting }: PlayScreenProps): ReactElement {
  const { session, autosave } = game;
  const { library, openGames } = useServices();
  const { back, push, takeIn } = useNavigation();
  const sitDown = useDealer();
  const [failure, setFailure] = useState<string>();
  // A changed file brings a new screen, which must not be given this game's views.
  const [screen] = useState(() => screenOf(session.game.id));
  const debugKey = useGameFile(game, screen, setFailure);
  const { phase } = useSyncExternalStore(session.subscribe, session.snapshot);
  const isOver = phase === 'over';
  const sharing = useMemo(() => new Sharing(game), [game]);
  const link = useSyncExternalStore(sharing.subscribe, sharing.snapshot);
  // Only these two change apart from the session, so a write that goes well costs no frame.
  const warning = useSyncExternalStore(autosave.subscribe, () => autosave.snapshot().warning);
  useSyncExternalStore(autosave.subscribe, () => autosave.snapshot().save.id);
  const { save } = autosave.snapshot();
  useEffect(() => () => void openGames.close(game), [openGames, game]);

  const [rating, setRating] = useState<string>();
  useEffect(() => {
    const { save: latest } = autosave.snapshot();
    void ratingNews(gameOf(latest.game), latest, library).then(setRating);
  }, [isOver, autosave, library]);

  function choose(action: ShareChoice['action']): void {
    if (action === 'live') {
      openInvite(push, save.game);
      return;
    }
    const shared = sharing.send(action);
    const takeBack = (): void => {
      sharing.takeBack();
      back();
    };
    push(<CodeScreen shared={shared} onTakeBack={sharing.snapshot().canTakeBack ? takeBack : undefined} />);
  }

  function share(ask: (question: Question) => void): void {
    const { question, choices } = sharing.offer();
    const answers = choices.map(({ action, label }) => ({
      label,
      run: () => choose(action),
    }));
    if (answers.length === 1) answers[0]?.run();
    else ask({ text: question, answers });
  }

  function playAgain(level?: string): void {
    const [friend] = link.waiting;
    if (link.owesResult && friend !== undefined) choose(friend);
    else if (rematchIsLive(session.game, save)) choose('live');
    else
      void sitDown((dealer) => dealer.rematch(gameOf(save.game), save, level)).then(
        (dealt) => dealt.ok || setFailure(dealt.error.message),
      );
  }

  const stronger = strongerLevel(gameOf(save.game), save);
  const context: TableContext = {
    id: save.id,
    save,
    warning: warning ?? failure,
    reminder:
      link.waiting.length > 0 ? t('Press {key} for the code to send.', { key: keyOf('share') }) : undefined,
    offer: isOver ? rating : undefined,
    undoQuestion: link.undoQuestion,
    keys: (ask) => [
      isOver && {
        ...ACTIONS.newGame,
        label: link.owesResult ? msg('send the result') : msg('play again'),
        run: () => playAgain(),
      },
      stronger && {
        ...ACTIONS.stronger,
        label: t('try {level}', { level: levelName(stronger.id) }),
        run: () => playAgain(stronger.id),
      },
      { ...ACTIONS.share, run: () => share(ask) },
      debugKey,
    ],
    onPaste: (text) => takeIn(text, 'instead'),
    keep: () => void (save.revision > 0 || autosave.storeNow()),
    playAgain: () => playAgain(),
  };
  return <TableScreen table={session} screen={screen} context={context} greeting={greeting} />;
}
