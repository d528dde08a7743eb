import { openAnalysis } from '@parlour/ai/othello/study/internal';
import { msg, ok, t, type Result } from '@parlour/engine';
import { recordOfStudy, type Study } from '@parlour/engine/othello/study';
import { describeStudy, holdsStudyCode } from '@parlour/engine/othello/study/internal';
import { Box, Text } from 'ink';
import { useEffect, useState, type ReactElement } from 'react';
import { meansFile, resolveTypedPath } from '../../storage/read.ts';
import { ACTIONS, keyOf } from '../../ui/input/actions.ts';
import { useKeys } from '../../ui/input/use-keys.ts';
import { clamp, useRoom } from '../../ui/layout.ts';
import { useIsActive, useNavigation } from '../../ui/navigation.ts';
import { fit, widest } from '../../ui/text.ts';
import { useTheme } from '../../ui/theme.ts';
import { describeAge } from '../../ui/time.ts';
import { AskScreen } from '../../ui/widgets/ask.tsx';
import { Frame } from '../../ui/widgets/frame.tsx';
import { inView, Row, verticalKeys } from '../../ui/widgets/list.tsx';
import { Confirm, type Question } from '../../ui/widgets/question.tsx';
import { refusal, type Notice } from '../../ui/widgets/status.tsx';
import { readRecordFiles } from './record-files.ts';
import { OpenRecordsScreen } from './review/open.tsx';
import { ReviewScreen } from './review/review.tsx';
import { AnalysisScreen, type AnalysisProps } from './study/analysis.tsx';
import { EditorScreen } from './study/editor.tsx';
import { openStudies } from './storage.ts';

interface MenuItem {
  readonly label: string;
  readonly about: () => string;
  readonly shortcut?: string;
  readonly study?: Study;
  readonly open: () => void;
}

const HELP = [
  msg(
    'Your studies are listed under the tools. Save one from the analysis board with {key}; after that, every change is saved.',
  ),
  msg("They are exported and imported with your games. Paste a study's link, or a game, here to open it."),
];
const REQUEST = msg(
  "Paste a study's link or code, a game or a position, or give the path of a file. SGF and PGN keep their variations and comments.",
);
const WIDTH = 64;
const LONGEST_PATH = 4096;

/** The saved studies, latest first, read afresh whenever the screen comes into view or `reloads` changes. */
function useStudies(reloads: number): { readonly items: readonly Study[]; readonly problem?: string } {
  const active = useIsActive();
  const [found, setFound] = useState<ReturnType<typeof useStudies>>({ items: [] });
  useEffect(() => {
    let wanted = active;
    if (active)
      void openStudies()
        .list()
        .then(({ items, problems }) => {
          const latest = items.toSorted((a, b) => b.updatedAt.localeCompare(a.updatedAt));
          if (wanted) setFound({ items: latest, problem: problems[0]?.message });
        });
    return () => void (wanted = false);
  }, [active, reloads]);
  return found;
}

/** An analysis board from which a review can be opened. */
function StudyBoard(props: AnalysisProps): ReactElement {
  const { push } = useNavigation();
  return (
    <AnalysisScreen
      {...props}
      onReview={(record, onAnalyse) => push(<ReviewScreen record={record} onAnalyse={onAnalyse} />)}
    />
  );
}

export function screenOfStudyCode(text: string): Result<ReactElement> | undefined {
  const opened = holdsStudyCode(text) ? openAnalysis(text) : undefined;
  return opened?.ok ? ok(<StudyBoard opened={opened.value} />) : opened;
}

/** The way in to every tool for study, and the list of saved studies. */
export function StudyScreen(): ReactElement {
  const { push } = useNavigation();
  const { text } = useTheme();
  const room = useRoom();
  const [reloads, setReloads] = useState(0);
  const { items, problem } = useStudies(reloads);
  const [wanted, setWanted] = useState(0);
  const [notice, setNotice] = useState<Notice>();
  const [question, setQuestion] = useState<Question>();

  const report = (result: Result<unknown>): void =>
    setNotice(result.ok ? undefined : refusal(result.error.message));
  const analyse = (props: AnalysisProps): void => push(<StudyBoard {...props} />);
  async function openText(answer: string): Promise<Result<undefined>> {
    const mayBePath = answer.length <= LONGEST_PATH && !holdsStudyCode(answer);
    const isPath = mayBePath && meansFile(answer.replace(/^["']|["']$/g, ''), resolveTypedPath(answer));
    const input = isPath ? await readRecordFiles(resolveTypedPath(answer)) : ok(answer);
    const opened = input.ok ? openAnalysis(input.value) : input;
    if (opened.ok) analyse({ opened: opened.value });
    return opened.ok ? ok(undefined) : opened;
  }
  function openStudy(study: Study): void {
    const record = recordOfStudy(study);
    if (record.ok) analyse({ opened: { record: record.value, study }, path: [] });
    report(record);
  }
  const tool = (shortcut: string, label: string, about: string, open: () => void): MenuItem => ({
    shortcut,
    label,
    about: () => about,
    open,
  });
  const menu: MenuItem[] = [
    tool('1', t('Analysis board'), t('Play any line, with the score of every move.'), () => analyse({})),
    tool('2', t('Opening explorer'), t('See what champions play, and how it scores.'), () =>
      analyse({ explores: true }),
    ),
    tool('3', t('Position editor'), t('Set up a position, then play, analyse or solve it.'), () =>
      push(<EditorScreen onAnalyse={(start, solves) => analyse({ start, solves })} />),
    ),
    tool('4', t('Review a game'), t('Paste a game or open a file, and see where it was won and lost.'), () =>
      push(<OpenRecordsScreen />),
    ),
    tool('5', t('Open a study'), t('From a link, a file, or a pasted game.'), () =>
      push(
        <AskScreen title={t('Open a study')} request={t(REQUEST)} action={msg('open')} onSubmit={openText} />,
      ),
    ),
    ...items.map((study) => ({
      study,
      label: study.title,
      about: () => describeStudy(study),
      open: () => openStudy(study),
    })),
  ];
  const selected = clamp(wanted, 0, menu.length - 1);
  const current = menu[selected];
  const select = (index: number): void => {
    setWanted(index);
    setNotice(undefined);
  };
  const open = (index: number): void => {
    select(index);
    menu[index]?.open();
  };
  const remove = ({ id, title }: Study): void =>
    setQuestion({
      text: t('Delete the study "{title}"? (y/n)', { title }),
      onYes: () =>
        void openStudies()
          .remove(id)
          .then(report)
          .then(() => setReloads(reloads + 1)),
    });
  const { study: chosen } = current ?? {};
  useKeys(
    [
      ...verticalKeys(msg('select'), selected, menu.length - 1, room.rows, select),
      { keys: ['enter', ' '], label: msg('open'), run: () => open(selected) },
      chosen && { ...ACTIONS.delete, run: () => remove(chosen) },
      ...menu.map(
        ({ shortcut }, index) => shortcut !== undefined && { keys: [shortcut], run: () => open(index) },
      ),
    ],
    { onPaste: (pasted) => void openText(pasted.trim()).then(report) },
  );

  const warning: Notice | undefined = problem === undefined ? undefined : { text: problem, tone: 'warm' };
  return (
    <Frame
      title={t('Study Othello')}
      help={HELP.map((line) => t(line, { key: keyOf('save') }))}
      news={current ? [current.about()] : []}
      notice={question ? { text: question.text, tone: 'warm' } : (notice ?? warning)}
    >
      <Box
        flexDirection="column"
        width={items.length > 0 ? WIDTH : Math.max(24, 4 + widest(menu.map(({ label }) => label)))}
      >
        {inView(menu, selected, room.rows - 2).map(([{ label, shortcut = ' ', study }, index]) => (
          <Box key={study?.id ?? label} flexDirection="column">
            {study && study === items[0] && <Text {...text.muted}>{`\n    ${t('Your studies')}`}</Text>}
            <Row selected={index === selected} onClick={() => open(index)}>
              <Text {...text.accent}>{shortcut}</Text> {study ? fit(label, WIDTH - 22) : label}
              {study && <Text {...text.muted}> {describeAge(study.updatedAt)}</Text>}
            </Row>
          </Box>
        ))}
      </Box>
      {question && <Confirm question={question} onClose={() => setQuestion(undefined)} />}
    </Frame>
  );
}
