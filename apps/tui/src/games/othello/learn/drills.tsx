import { drillsOf, drillTopic, repertoireChoices } from '@parlour/ai/othello/learn/internal';
import { msg, t } from '@parlour/engine';
import { opponent, type Colour } from '@parlour/engine/othello';
import { Box, Text } from 'ink';
import { useState, type ReactElement } from 'react';
import { useTask } from '../../../ui/hooks/use-task.ts';
import { useKeys } from '../../../ui/input/use-keys.ts';
import { clamp, useRoom } from '../../../ui/layout.ts';
import { useIsActive, useNavigation } from '../../../ui/navigation.ts';
import { fit } from '../../../ui/text.ts';
import { useTheme } from '../../../ui/theme.ts';
import { Frame } from '../../../ui/widgets/frame.tsx';
import { inView, Row, verticalKeys } from '../../../ui/widgets/list.tsx';
import { openProgress, openStudies } from '../storage.ts';
import { PracticeScreen } from './practice.tsx';

const HELP = msg(
  "You play your side of a study or a named opening, and the other side's replies come as often as they do in tournaments. Each position comes back at growing intervals. A capital letter goes to the next title that begins with it.",
);
const TITLE_COLUMNS = 42;
const KIND_COLUMNS = 10;

/** A line of the list. One that was begun has its colour already, and so a `summary`. */
interface Choice {
  readonly id: string;
  readonly title: string;
  readonly kind: string;
  readonly summary?: string;
}

async function listChoices(): Promise<Choice[]> {
  const [progress, { items }] = await Promise.all([openProgress().list(), openStudies().list()]);
  const { studies, openings } = repertoireChoices(items);
  return [
    ...drillsOf(progress.items, items).map((drill) => ({ ...drill, kind: t('begun') })),
    ...studies.map((study) => ({ ...study, kind: t('study') })),
    ...openings.map((opening) => ({ ...opening, kind: t('opening') })),
  ];
}

/** Chooses a repertoire and a colour to drill. */
export function DrillsScreen(): ReactElement {
  const { push } = useNavigation();
  const { text } = useTheme();
  const { rows } = useRoom();
  const active = useIsActive();
  const choices = useTask(active ? listChoices : undefined).value ?? [];
  const [chosenId, choose] = useState<string>();
  const [side, setSide] = useState<Colour>('black');
  const selected = clamp(
    choices.findIndex(({ id }) => id === chosenId),
    0,
    choices.length,
  );
  const select = (index: number): void => choose(choices[index]?.id ?? chosenId);

  const open = (index: number): void => {
    const choice = choices[index];
    if (!choice) return;
    const topic = choice.summary ? choice.id : drillTopic(side, choice.id);
    select(index);
    push(<PracticeScreen topic={topic} />);
  };
  const seek = (letter: string): void => {
    const found = choices.flatMap(({ title }, index) =>
      title.toLowerCase().startsWith(letter.toLowerCase()) ? index : [],
    );
    select(found.find((index) => index > selected) ?? found[0] ?? selected);
  };
  useKeys(
    [
      { keys: ['enter', ' '], label: t('drill'), run: () => open(selected) },
      ...verticalKeys(msg('select'), selected, choices.length - 1, rows, select),
      {
        keys: ['left', 'right', 'tab'],
        caption: '← →',
        label: t('colour'),
        run: () => setSide(opponent(side)),
      },
    ],
    { onCharacter: seek },
  );

  return (
    <Frame
      title={t('Drill a repertoire')}
      help={[t(HELP)]}
      prompt={
        choices[selected]?.summary ??
        t('{side, select, black {You play Black.} other {You play White.}}', { side })
      }
    >
      <Box flexDirection="column" width={TITLE_COLUMNS + KIND_COLUMNS + 3}>
        {inView(choices, selected, rows).map(([{ id, title, kind }, index]) => (
          <Row key={id} selected={index === selected} onClick={() => open(index)}>
            {fit(title, TITLE_COLUMNS)} <Text {...text.muted}>{kind}</Text>
          </Row>
        ))}
      </Box>
    </Frame>
  );
}
