import type { Hint } from '@parlour/ai';
import { msg, t, type Result, type Shape } from '@parlour/engine';
import { describeOptions, explainGame } from '@parlour/engine/internal';
import { Text } from 'ink';
import { useState, type ReactElement, type ReactNode } from 'react';
import widthOf from '../terminal/width.ts';
import { keyOf } from '../ui/input/actions.ts';
import { editing } from '../ui/input/editing.ts';
import { useKeys } from '../ui/input/use-keys.ts';
import { useRoom } from '../ui/layout.ts';
import { fit } from '../ui/text.ts';
import { useTheme } from '../ui/theme.ts';
import { toneOf } from '../ui/widgets/card.tsx';
import { Frame } from '../ui/widgets/frame.tsx';
import { Caret } from '../ui/widgets/line-text.tsx';
import { Confirm, type Question } from '../ui/widgets/question.tsx';
import { Spinner, type Notice } from '../ui/widgets/status.tsx';
import { aidKeys } from './aids.ts';
import { Clocks } from './clocks.tsx';
import type { Play, TableContext } from './game-screen.ts';
import { useGameKeys } from './use-game-keys.ts';

interface PlayFrameProps<T extends Shape> {
  readonly play: Play<T>;
  /** Takes a typed move, if the table should not take it itself. */
  readonly onEntry?: (text: string) => Result<unknown>;
  /** Points at a suggested move. */
  readonly onHint?: (hint: Hint<T>) => void;
  /** Stand in for the table's own words. */
  readonly prompt?: string;
  readonly news?: readonly string[];
  /** A remark for the title bar, such as the key to an overlay. */
  readonly aside?: string;
  readonly children: ReactNode;
}

const LONGEST_ENTRY = 20;

function subtitleOf<T extends Shape>({ table, context, snapshot: { assisted } }: Play<T>): string {
  const helped = assisted.hint || assisted.undo;
  return [
    ...describeOptions(table.game, table.options),
    ...(helped ? [t('assisted')] : []),
    ...(context.aside ? [context.aside] : []),
  ].join(' · ');
}

function noticeOf({ offer, notice }: TableContext, own: Notice | undefined): Notice | undefined {
  if (offer !== undefined) return { text: own ? `${offer} ${own.text}` : offer, tone: 'warm' };
  return own ?? (notice === undefined ? undefined : { text: notice, tone: 'warm' });
}

/** What surrounds every game's board: the news, the prompt, typed moves, and the keys that all games share. */
export function PlayFrame<T extends Shape>(props: PlayFrameProps<T>): ReactElement {
  const { play, onEntry = (typed: string) => play.aids.enter(typed), onHint, children } = props;
  const { snapshot, scene, screen, context, say, report } = play;
  const { text } = useTheme();
  const { statusRows } = useRoom();
  const [entry, setEntry] = useState('');
  const [question, ask] = useState<Question>();
  useKeys(aidKeys(play, onHint), { rank: 'screen' });
  useGameKeys(play, ask);

  const type = (typed: string): void => {
    setEntry(typed.normalize('NFKC').trimStart());
    say(undefined);
  };
  const submit = (): void => {
    setEntry('');
    report(onEntry(entry));
  };
  const { erasers, ...typing } = editing(entry, type, LONGEST_ENTRY);
  const onCharacter = (key: string): void => {
    if (entry !== '' || screen.beginsMove?.test(key)) typing.onCharacter(key);
  };
  const onPaste = (pasted: string): void =>
    context.onPaste && snapshot.phase === 'waiting'
      ? void context.onPaste(pasted).then(report)
      : typing.onPaste(pasted);
  // A stray key must not start an entry that would swallow the Space for which the screen asks.
  const takesEntries = snapshot.phase !== 'hand-over' && screen.beginsMove !== undefined;
  useKeys(
    entry === ''
      ? []
      : [
          { keys: ['enter'], label: msg('play it'), run: submit },
          { keys: ['escape'], label: msg('clear'), run: () => type('') },
          ...erasers,
        ],
    { rank: entry === '' ? 'screen' : 'typing', ...(takesEntries && { onCharacter, onPaste }) },
  );

  const { game, options } = play.table;
  const news = props.news ?? snapshot.log.flatMap(({ sentences }) => sentences);
  const isEnding = snapshot.summary !== undefined && scene.summary === undefined;
  const message =
    props.prompt ?? (isEnding ? '' : [snapshot.message, context.reminder].filter(Boolean).join(' '));
  const failure = snapshot.phase === 'failed' ? { text: snapshot.message, tone: 'bad' as const } : undefined;
  const notice = noticeOf(context, play.notice ?? failure);
  const prompt = (
    <>
      {statusRows < 3 && <Text {...text.muted}>{news.slice(statusRows - 3).join(' ')} </Text>}
      <Text bold {...(scene.summary && text[toneOf(scene.summary)])}>
        {failure ? t('Press {key} to try again.', { key: keyOf('retry') }) : message}{' '}
      </Text>
      {scene.thinking && <Spinner />}
      {entry !== '' && (
        <Text inverse>
          {` ${entry}`}
          <Caret />
          {fit('', Math.max(0, 5 - widthOf(entry)))}
        </Text>
      )}
    </>
  );
  return (
    <Frame
      title={t(game.title)}
      subtitle={props.aside ?? subtitleOf(play)}
      corner={snapshot.clock && <Clocks clock={snapshot.clock} snapshot={snapshot} roles={game.seats} />}
      warning={context.warning}
      help={[...explainGame(game, options).rules, ...screen.instructions.map((each) => t(each))]}
      news={statusRows < 3 ? news.slice(0, -1) : news}
      notice={question ? { text: question.text, tone: 'warm' } : notice}
      prompt={question ? undefined : prompt}
    >
      {children}
      {question && <Confirm question={question} onClose={() => ask(undefined)} />}
    </Frame>
  );
}
