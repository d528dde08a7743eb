import { Match, type Snapshot } from '@parlour/engine';
import { createSave, type OpenGame } from '@parlour/engine/saves';
import { useEffect, useState, useSyncExternalStore, type ReactElement } from 'react';
import { screenOf } from '../games/screens.ts';
import type { Play } from '../play/game-screen.ts';
import { PlayFrame } from '../play/play-frame.tsx';
import { useAnimation } from '../ui/hooks/use-animation.ts';
import { Clickable } from '../ui/input/clickable.tsx';
import { useIsActive, useNavigation } from '../ui/navigation.ts';
import { useServices } from '../ui/services.ts';
import { Card } from '../ui/widgets/card.tsx';
import { refusal, type Notice } from '../ui/widgets/status.tsx';

/** Covers the table while two people with secrets change places. */
function HandOver({ play }: { readonly play: Play }): ReactElement {
  const lines = ['', 'Nothing secret is on the screen.', 'Press Space when only you can see it.'];
  return (
    <PlayFrame play={play} prompt="">
      <Clickable onClick={() => play.session.proceed()}>
        <Card heading={play.snapshot.message} lines={lines} tone="accent" width={60} />
      </Clickable>
    </PlayFrame>
  );
}

function momentOf({ ply, phase }: Snapshot): string {
  return `${ply} ${phase}`;
}

/** A game in progress. It owns the session, and leaves the drawing to the game's table. */
export function PlayScreen({ game }: { readonly game: OpenGame }): ReactElement {
  const { session, autosave } = game;
  const { openGames } = useServices();
  const navigation = useNavigation();
  const active = useIsActive();
  const snapshot = useSyncExternalStore(session.subscribe, session.snapshot);
  // Only these two change apart from the session, so a write that goes well costs no frame.
  const warning = useSyncExternalStore(autosave.subscribe, () => autosave.snapshot().warning);
  useSyncExternalStore(autosave.subscribe, () => autosave.snapshot().save.id);
  const { save } = autosave.snapshot();
  const screen = screenOf(save.game);
  const progress = useAnimation(snapshot.log.at(-1)?.id ?? 0, screen.animationMs);
  const [said, setSaid] = useState<{ notice: Notice; moment: string }>();

  useEffect(() => () => void openGames.close(game), [openGames, game]);
  useEffect(() => {
    // The computer waits while something else is in view, so that no move goes unseen.
    if (active || session.snapshot().phase !== 'thinking') return undefined;
    session.pause();
    return () => session.resume();
  }, [session, active]);

  const say: Play['say'] = (notice) => setSaid(notice && { notice, moment: momentOf(session.snapshot()) });
  const report: Play['report'] = (result) => say(result.ok ? undefined : refusal(result.error.message));
  const play: Play = {
    session,
    snapshot,
    save,
    screen,
    warning,
    say,
    report,
    scene: {
      ...snapshot,
      progress,
      summary: progress < 1 ? undefined : snapshot.summary,
      thinking: snapshot.phase === 'thinking',
    },
    notice: said?.moment === momentOf(snapshot) ? said.notice : undefined,
    playAgain(level) {
      const players = save.seats.map((each) =>
        level && each.kind === 'computer' ? { ...each, level } : each,
      );
      const match = Match.start(session.match.game, { options: save.options });
      report(navigation.play(createSave(match, players), 'instead'));
    },
  };
  // The table is unmounted between two people's turns, so not even its cursor passes from one to the other.
  return snapshot.phase === 'hand-over' ? <HandOver play={play} /> : <screen.Table play={play} />;
}
