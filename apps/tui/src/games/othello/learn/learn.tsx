import { syllabusOf, type Topic } from '@parlour/ai/othello/learn';
import { parseTopic } from '@parlour/ai/othello/learn/internal';
import { msg, ok, t, type Result } from '@parlour/engine';
import { Box, Text } from 'ink';
import { useMemo, useState, type ReactElement } from 'react';
import { useTask } from '../../../ui/hooks/use-task.ts';
import { ACTIONS } from '../../../ui/input/actions.ts';
import { useKeys } from '../../../ui/input/use-keys.ts';
import { useRoom } from '../../../ui/layout.ts';
import { useIsActive, useNavigation } from '../../../ui/navigation.ts';
import { fit, widest } from '../../../ui/text.ts';
import { useTheme } from '../../../ui/theme.ts';
import { AskScreen } from '../../../ui/widgets/ask.tsx';
import { Frame } from '../../../ui/widgets/frame.tsx';
import { inView, Row, verticalKeys } from '../../../ui/widgets/list.tsx';
import { refusal } from '../../../ui/widgets/status.tsx';
import { DrillsScreen } from './drills.tsx';
import { PracticeScreen } from './practice.tsx';
import { openProgress } from '../storage.ts';

const HELP = [
  msg('Each lesson shows an idea on the board, and then has you play it.'),
  msg(
    'In a puzzle exactly one move wins, and you play the ending out against the best defence. Your own mistakes come back at growing intervals, until you get each right three times in a row.',
  ),
  msg('Your progress is exported and imported with your games.'),
];
const TITLE_COLUMNS = 35;

function SharedScreen(): ReactElement {
  const { back, push } = useNavigation();
  function open(answer: string): Promise<Result<undefined>> {
    const topic = parseTopic(answer);
    if (topic.ok) {
      back();
      push(<PracticeScreen topic={topic.value} />);
    }
    return Promise.resolve(topic.ok ? ok(undefined) : topic);
  }
  return (
    <AskScreen
      title={t('Open a shared puzzle')}
      request={t("Paste a puzzle's code or link.")}
      action={msg('open')}
      onSubmit={open}
    />
  );
}

/** The lessons and the kinds of puzzle, with the next lesson selected. */
export function LearnScreen(): ReactElement {
  const { push } = useNavigation();
  const { text } = useTheme();
  const { rows, compact } = useRoom();
  const active = useIsActive();
  const stored = useTask(useMemo(() => (active ? () => openProgress().list() : undefined), [active])).value;
  const { lessons, puzzles, nextLesson } = syllabusOf(stored?.items ?? []);
  const drills: Topic = {
    id: 'drills',
    title: t('Drill a repertoire'),
    summary: t('Your own studies, or the named openings.'),
    isDone: false,
  };
  const shared: Topic = {
    id: '',
    title: t('Open a shared puzzle'),
    summary: t('Paste its code or link.'),
    isDone: false,
  };
  const topics = [...lessons, ...puzzles, drills, shared];
  const titleColumns = Math.max(TITLE_COLUMNS, 5 + widest(topics.map(({ title }) => title)));
  const [chosen, setChosen] = useState<number>();
  const selected = chosen ?? (nextLesson ? lessons.indexOf(nextLesson) : lessons.length);

  const open = (index: number): void => {
    const { id } = topics[index] ?? shared;
    // After a lesson, the selection moves on to the next that is not done.
    setChosen(index < lessons.length ? undefined : index);
    if (id === drills.id) push(<DrillsScreen />);
    else push(id === shared.id ? <SharedScreen /> : <PracticeScreen topic={id} />);
  };
  useKeys([
    { keys: ['enter', ' '], label: msg('open'), run: () => open(selected) },
    ...verticalKeys(msg('select'), selected, topics.length - 1, rows, setChosen),
    { ...ACTIONS.puzzles, run: () => open(topics.findIndex(({ id }) => id === 'puzzles')) },
    { ...ACTIONS.daily, run: () => open(topics.findIndex(({ id }) => id === 'daily')) },
  ]);

  const [problem] = stored?.problems ?? [];
  const done = lessons.filter(({ isDone }) => isDone).length;
  return (
    <Frame
      title={t('Learn Othello')}
      subtitle={stored && t('{done} of {total} lessons done', { done, total: lessons.length })}
      help={HELP.map((line) => t(line))}
      notice={problem && refusal(problem.message)}
      prompt={topics[selected]?.summary}
    >
      <Box flexDirection="column" width={titleColumns + 6}>
        {inView(topics, selected, rows).map(([{ id, title, isDone }, index]) => (
          <Box key={id} flexDirection="column" marginTop={index === lessons.length && !compact ? 1 : 0}>
            <Row selected={index === selected} onClick={() => open(index)}>
              {fit(`${index < lessons.length ? `${index + 1}.`.padStart(3) : '   '} ${title}`, titleColumns)}
              <Text {...text.good}>{isDone ? t('done', undefined, 'lesson') : ''}</Text>
            </Row>
          </Box>
        ))}
      </Box>
    </Frame>
  );
}
