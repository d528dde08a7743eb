import type { ReactElement } from 'react';
import { Clickable } from '../ui/input/clickable.tsx';
import { Card } from '../ui/widgets/card.tsx';
import type { Play } from './game-screen.ts';
import { PlayFrame } from './play-frame.tsx';

/** Covers the table while two people with secrets change places. */
export function HandOver({ play }: { readonly play: Play }): ReactElement {
  const lines = ['', 'Nothing secret is on the screen.', 'Press Space when only you can see it.'];
  return (
    <PlayFrame play={play} prompt="">
      <Clickable onClick={() => play.session.proceed()}>
        <Card heading={play.snapshot.message} lines={lines} tone="accent" width={60} />
      </Clickable>
    </PlayFrame>
  );
}
