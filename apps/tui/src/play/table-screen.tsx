import { t, type Snapshot, type Table } from '@parlour/engine';
import { restMsAfter } from '@parlour/engine/internal';
import { useEffect, useState, useSyncExternalStore, type ReactElement } from 'react';
import { useAnimation } from '../ui/hooks/use-animation.ts';
import { Clickable } from '../ui/input/clickable.tsx';
import { useIsActive } from '../ui/navigation.ts';
import { useServices } from '../ui/services.ts';
import { Card } from '../ui/widgets/card.tsx';
import { refusal, type Notice } from '../ui/widgets/status.tsx';
import { useAids } from './aids.ts';
import type { GameScreen, Play, TableContext } from './game-screen.ts';
import { PlayFrame } from './play-frame.tsx';

/** Covers the table while two people with secrets change places. */
function HandOver({ play }: { readonly play: Play }): ReactElement {
  const lines = ['', t('Nothing secret is on the screen.'), t('Press Space when only you can see it.')];
  return (
    <PlayFrame play={play} prompt="" news={play.snapshot.news}>
      <Clickable onClick={() => play.table.proceed()}>
        <Card heading={play.snapshot.message} lines={lines} tone="accent" width={60} />
      </Clickable>
    </PlayFrame>
  );
}

function momentOf({ ply, phase }: Snapshot): string {
  return `${ply} ${phase}`;
}

interface TableScreenProps {
  readonly table: Table;
  readonly screen: GameScreen;
  readonly context: TableContext;
  /** Shown until the game moves on. */
  readonly greeting?: string | undefined;
}

/** A game in progress, wherever it runs. It leaves the drawing to the game's own screen. */
export function TableScreen({ table, screen, context, greeting }: TableScreenProps): ReactElement {
  const { controls } = useServices();
  const active = useIsActive();
  const snapshot = useSyncExternalStore(table.subscribe, table.snapshot);
  const progress = useAnimation(snapshot.log.at(-1)?.id ?? 0, screen.animationMs);
  const [said, setSaid] = useState<{ notice: Notice; moment: string } | undefined>(
    greeting === undefined
      ? undefined
      : { notice: { text: greeting, tone: 'warm' }, moment: momentOf(snapshot) },
  );

  useEffect(() => {
    let before = table.snapshot();
    return table.subscribe((now) => {
      controls.fence(restMsAfter(table.game, before, now));
      before = now;
    });
  }, [table, controls]);
  useEffect(() => {
    // The computer waits while something else is in view, so that no move goes unseen.
    if (active || table.snapshot().phase !== 'thinking') return undefined;
    table.pause();
    return () => table.resume();
  }, [table, active]);

  const say: Play['say'] = (notice) => setSaid(notice && { notice, moment: momentOf(table.snapshot()) });
  const play: Play = {
    ...useAids(table, say),
    table,
    snapshot,
    screen,
    context,
    say,
    report: (result) => say(result.ok ? undefined : refusal(result.error.message)),
    scene: {
      ...snapshot,
      progress,
      summary: progress < 1 ? undefined : snapshot.summary,
      thinking: snapshot.phase === 'thinking',
    },
    notice: said?.moment === momentOf(snapshot) ? said.notice : undefined,
  };
  // The game's screen is unmounted between two people's turns, so not even its cursor passes from one to the other.
  return snapshot.phase === 'hand-over' ? <HandOver play={play} /> : <screen.Table play={play} />;
}
