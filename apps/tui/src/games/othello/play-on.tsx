import { AUTO, dealLevel, othelloPlugin } from '@parlour/ai/internal';
import type { ShownLine } from '@parlour/ai/othello/review';
import { opponentsOf } from '@parlour/client';
import { msg, t } from '@parlour/engine';
import { COLOURS } from '@parlour/engine/othello/internal';
import { saveOfRecord } from '@parlour/engine/othello/records';
import { useState, type ReactElement } from 'react';
import { useDealer } from '../../play/use-dealer.ts';
import { Form, type Field } from '../../ui/widgets/form.tsx';
import { Frame } from '../../ui/widgets/frame.tsx';
import { refusal, type Notice } from '../../ui/widgets/status.tsx';

const ABOUT = msg('It is a new game, and counts in no statistics.');
const FRIEND = msg('a friend');

/** Starts a new game from the board that a review or an analysis had on show. */
export function PlayOnScreen({ line }: { readonly line: ShownLine }): ReactElement {
  const sitDown = useDealer();
  const [opponent, setOpponent] = useState<string>(AUTO.id);
  const [side, setSide] = useState(line.side);
  const [notice, setNotice] = useState<Notice>();
  const levels = [...opponentsOf(othelloPlugin), ...(othelloPlugin.steps ?? [])];
  const level = levels.find(({ id }) => id === opponent);
  const field: Field = {
    name: 'opponent',
    kind: 'choice',
    label: msg('Against'),
    default: opponent,
    choices: [...levels.map(({ id }) => id), FRIEND],
    help: level?.description ?? msg('You take turns at this keyboard.'),
  };
  const sideField: Field = {
    name: 'side',
    kind: 'choice',
    label: msg('You play'),
    default: side,
    choices: COLOURS,
    labels: { black: msg('black'), white: msg('white') },
    help: msg('The computer takes the other side.'),
  };
  const change = (name: string, chosen: unknown): void =>
    name === 'side' ? setSide(chosen === 'black' ? 'black' : 'white') : setOpponent(String(chosen));
  const start = async (): Promise<void> => {
    const opened = await sitDown((dealer) =>
      dealer.deal(async (options) => {
        const against = level && (await dealLevel(othelloPlugin, level.id, options));
        return saveOfRecord(line.record, { level: against, side, origin: line.origin });
      }),
    );
    if (!opened.ok) setNotice(refusal(opened.error.message));
  };
  return (
    <Frame
      title={t('Play on from here')}
      help={[t(ABOUT)]}
      news={[
        level
          ? `${t('{side, select, black {You play Black.} other {You play White.}}', { side })} ${t(ABOUT)}`
          : t(ABOUT),
      ]}
      notice={notice}
    >
      <Form
        fields={level ? [field, sideField] : [field]}
        values={{ opponent, side }}
        onChange={change}
        action={{ label: t('Play'), run: () => void start() }}
      />
    </Frame>
  );
}
