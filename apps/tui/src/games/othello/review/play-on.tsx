import { defaultLevel, levelsOf } from '@parlour/ai';
import type { ShownLine } from '@parlour/ai/othello/review';
import { colourName, COLOURS } from '@parlour/engine/othello';
import { saveOfRecord } from '@parlour/engine/othello/records';
import { useState, type ReactElement } from 'react';
import { useNavigation } from '../../../ui/navigation.ts';
import { Form, type Field } from '../../../ui/widgets/form.tsx';
import { Frame } from '../../../ui/widgets/frame.tsx';
import { refusal, type Notice } from '../../../ui/widgets/status.tsx';

const ABOUT = 'It is a new game, and counts in no statistics.';
const FRIEND = 'a friend';

/** Starts a new game from the board that a review or an analysis had on show. */
export function PlayOnScreen({ line }: { readonly line: ShownLine }): ReactElement {
  const { play } = useNavigation();
  const [opponent, setOpponent] = useState(defaultLevel('othello')?.id ?? FRIEND);
  const [side, setSide] = useState(line.side);
  const [notice, setNotice] = useState<Notice>();
  const levels = levelsOf('othello');
  const level = levels.find(({ id }) => id === opponent);
  const field: Field = {
    name: 'opponent',
    kind: 'choice',
    label: 'Against',
    default: opponent,
    choices: [...levels.map(({ id }) => id), FRIEND],
    help: level?.description ?? 'You take turns at this keyboard.',
  };
  const sideField: Field = {
    name: 'side',
    kind: 'choice',
    label: 'You play',
    default: side,
    choices: COLOURS,
    help: 'The computer takes the other side.',
  };
  const change = (name: string, chosen: unknown): void =>
    name === 'side' ? setSide(chosen === 'black' ? 'black' : 'white') : setOpponent(String(chosen));
  const start = (): void => {
    const opened = play(
      saveOfRecord(line.record, { level: level?.id, side, origin: line.origin }),
      'instead',
    );
    if (!opened.ok) setNotice(refusal(opened.error.message));
  };
  return (
    <Frame
      title="Play on from here"
      help={[ABOUT]}
      news={[level ? `You play ${colourName(side)}. ${ABOUT}` : ABOUT]}
      notice={notice}
    >
      <Form
        fields={level ? [field, sideField] : [field]}
        values={{ opponent, side }}
        onChange={change}
        action={{ label: 'Play', run: start }}
      />
    </Frame>
  );
}
