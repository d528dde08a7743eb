import { askForResult, boardToPlay, eventFileName, linksOf, splitNames } from '@parlour/client/events';
import type { BoardView, EventController, EventSnapshot, EventView, OpenBoard } from '@parlour/client/events';
import { ok, t, unwrap, type Result } from '@parlour/engine';
import { commaList } from '@parlour/engine/internal';
import { Box, Text } from 'ink';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { asRecord } from '../../storage/settings.ts';
import { ACTIONS, keyOf } from '../../ui/input/actions.ts';
import type { Binding } from '../../ui/input/controls.ts';
import { useKeys } from '../../ui/input/use-keys.ts';
import { clamp, useRoom } from '../../ui/layout.ts';
import { useIsActive, useNavigation } from '../../ui/navigation.ts';
import { useServices } from '../../ui/services.ts';
import { shorten, wrap } from '../../ui/text.ts';
import { useTheme } from '../../ui/theme.ts';
import { AskScreen } from '../../ui/widgets/ask.tsx';
import { Frame } from '../../ui/widgets/frame.tsx';
import { verticalKeys } from '../../ui/widgets/list.tsx';
import { Confirm, type Answer, type Question } from '../../ui/widgets/question.tsx';
import { SaveFileScreen } from '../../ui/widgets/save-file.tsx';
import { refusal, type Notice } from '../../ui/widgets/status.tsx';
import { LinkScreen } from '../live.tsx';
import { LineTable, pairingLines, standingLines, tableWidth } from './tables.tsx';
import { useCountdown } from './use-countdown.ts';
import { WallScreen } from './wall.tsx';

interface OverviewProps {
  readonly event: EventController;
  readonly boards: OpenBoard;
  readonly snapshot: EventSnapshot;
  readonly view: EventView;
  /** Set if the person came to enter. With no name, they are asked for one. */
  readonly joining: { readonly name: string | undefined } | undefined;
}

interface OneAnswerProps {
  readonly title: string;
  readonly request: string;
  readonly action: string;
  readonly initial?: string;
  readonly send: (answer: string) => Promise<Result<unknown>>;
}

/** Asks for a line of text, and goes when it has been accepted. A game may have opened on top of it meanwhile. */
function OneAnswer({ send, ...props }: OneAnswerProps): ReactElement {
  const { back } = useNavigation();
  const [isAccepted, setAccepted] = useState(false);
  const isDone = useIsActive() && isAccepted;
  useEffect(() => (isDone ? back() : undefined), [isDone, back]);
  async function submit(answer: string): Promise<Result<undefined>> {
    const sent = await send(answer);
    setAccepted(sent.ok);
    return sent.ok ? ok(undefined) : sent;
  }
  return <AskScreen {...props} takesPath={false} onSubmit={submit} />;
}

/** Asks which of some things is wanted, unless there is only one. */
function choose(answers: readonly Answer[], ask: (question: Question) => void): void {
  const choices = commaList(answers.map(({ label }, index) => `${index + 1}: ${label}`));
  if (answers.length === 1) answers[0]?.run();
  else ask({ text: t('Which? {choices}.', { choices }), answers });
}

/** The standings and each round's pairings, as pages, with all that can be done to them. */
export function Overview({ event, boards, snapshot, view, joining }: OverviewProps): ReactElement {
  const { settings } = useServices();
  const { push } = useNavigation();
  const { text } = useTheme();
  const room = useRoom();
  const countdown = useCountdown(snapshot.nextRoundAt);
  const [notice, setNotice] = useState<Notice>();
  const [question, ask] = useState<Question>();
  const { title, rounds, can, you } = view;

  // The standings come after the last round's page. Whenever the event moves on, it shows what matters then.
  const stage = `${rounds.length} ${view.phase}`;
  const [chosen, setChosen] = useState<{
    readonly stage: string;
    readonly page: number;
    readonly line?: number;
  }>();
  const place = chosen?.stage === stage ? chosen : undefined;
  const page = place?.page ?? rounds.length - Number(view.phase === 'playing');
  const pairings = rounds[page];
  const width = tableWidth(room.columns);
  const table = pairings ? pairingLines(view, pairings, width) : standingLines(view, width);
  const selected = clamp(
    place?.line ?? table.lines.findIndex(({ isOwn }) => isOwn),
    0,
    table.lines.length - 1,
  );
  const board = pairings?.[selected];
  const player = can.manage && can.add && !pairings ? view.standings[selected] : undefined;

  function goTo(wanted: number, line?: number): void {
    setChosen({ stage, page: clamp(wanted, 0, rounds.length), line });
    setNotice(undefined);
  }
  const report = (request: Promise<Result<unknown>>): void =>
    void request.then((result) => setNotice(result.ok ? undefined : refusal(result.error.message)));

  function askForName(): void {
    const remembered = asRecord(settings.snapshot().setups.live);
    const send = async (name: string): Promise<Result<void>> => {
      const joined = await event.join(name);
      if (joined.ok) void settings.update({ setups: { live: { ...remembered, name } } });
      return joined;
    };
    const initial = typeof remembered.name === 'string' ? remembered.name : '';
    push(
      <OneAnswer
        title={title}
        request={t('What is your name?')}
        action={t('enter')}
        initial={initial}
        send={send}
      />,
    );
  }
  const arrive = useEffectEvent(() => {
    if (!joining || you) return;
    if (joining.name) report(event.join(joining.name));
    else if (can.join && !view.isOrganiser) askForName();
  });
  useEffect(() => arrive(), []);

  function askForScore(at: BoardView): void {
    const heading = t('Round {round}, board {board}', { round: at.round, board: at.board });
    const send = (score: string): Promise<Result<void>> => event.setResult(at.round, at.board, score);
    push(<OneAnswer title={heading} request={askForResult(at, view)} action={t('save')} send={send} />);
  }
  function addPeople(): void {
    const request = t('Add people who play on a real board. A pasted list has one on each line.');
    push(
      <OneAnswer
        title={title}
        request={request}
        action={t('add')}
        send={(typed) => event.add(splitNames(typed))}
      />,
    );
  }
  function share(): void {
    const answers = linksOf(event).map(({ title: label, about, link }) => ({
      label,
      run: () => push(<LinkScreen title={label} link={link} about={[about]} />),
    }));
    choose(answers, ask);
  }
  function exportFile(): void {
    const answers = view.formats.map((format) => {
      const content = async (): Promise<string> => unwrap(await event.exportAs(format));
      const screen = (
        <SaveFileScreen
          title={t('Export')}
          what={title}
          initial={eventFileName(view, format)}
          content={content}
        />
      );
      return { label: format.toUpperCase(), run: () => push(screen) };
    });
    choose(answers, ask);
  }
  const confirm = (asked: string, request: () => Promise<Result<void>>) => (): void =>
    ask({ text: asked, onYes: () => report(request()) });

  /** The organiser withdraws the selected player, and anyone else themselves. */
  function withdrawal(): Binding | false {
    const who = player ?? (can.leave || can.comeBack ? you : undefined);
    if (player?.isWithdrawn ?? can.comeBack)
      return { ...ACTIONS.withdraw, label: t('bring back'), run: () => report(event.reinstate(who?.player)) };
    const asked = t('Leave {name} out of later rounds? (y/n)', { name: who?.name ?? '' });
    return (
      who !== undefined && { ...ACTIONS.withdraw, run: confirm(asked, () => event.withdraw(who.player)) }
    );
  }

  const live = board?.room ?? (pairings ? undefined : boardToPlay(view)?.room);
  const isOwnGame = live !== undefined && live.code === boardToPlay(view)?.room?.code;
  const canScore = can.manage && board !== undefined && board.kind !== 'bye';
  useKeys([
    (can.start || (can.manage && view.phase === 'entry')) && {
      ...ACTIONS.startRound,
      run: () => report(event.start()),
    },
    can.join && { ...ACTIONS.join, run: askForName },
    live && {
      keys: ['enter'],
      label: isOwnGame ? t('your game') : t('watch'),
      run: () => boards.show(live.code),
    },
    canScore && { ...ACTIONS.result, keys: [...ACTIONS.result.keys, 'enter'], run: () => askForScore(board) },
    rounds.length > 0 && {
      keys: ['left', 'right'],
      caption: '← →',
      label: t('page'),
      run: (key) => goTo(page + (key === 'left' ? -1 : 1)),
    },
    can.add && { ...ACTIONS.addPeople, run: addPeople },
    { ...ACTIONS.share, run: share },
    { ...ACTIONS.wall, run: () => push(<WallScreen event={event} game={view.game} />) },
    withdrawal(),
    rounds.length > 0 && { ...ACTIONS.export, run: exportFile },
    can.finish && {
      ...ACTIONS.finish,
      run: confirm(t('End the event? No more rounds can be started. (y/n)'), () => event.finish()),
    },
    ...verticalKeys(t('select'), selected, table.lines.length - 1, room.rows - 3, (line) => goTo(page, line)),
  ]);

  const pageName = pairings
    ? t('Round {round}', { round: page + 1 })
    : rounds.length > 0
      ? t('Standings')
      : t('Players', undefined, 'the people');
  const message = wrap([view.message, countdown].filter(Boolean).join(' '), room.columns);
  const help = [
    view.terms.join(' · '),
    t(
      'The left and right arrows go through the rounds to the standings. Your own game opens by itself in each round.',
    ),
    t('+3 is a win against the third line, -3 a loss and =3 a draw. C is the computer.'),
    t('The link for everyone is {link}, and {key} shows it as a QR code.', {
      link: event.link,
      key: keyOf('share'),
    }),
  ];
  return (
    <Frame
      title={shorten(title, room.columns - 22)}
      subtitle={view.heading}
      help={help}
      warning={snapshot.trouble}
      notice={question ? { text: question.text, tone: 'warm' } : notice}
      news={[
        ...(view.phase === 'entry' ? [view.terms.join(' · '), event.link] : []),
        ...message.slice(0, -1),
      ]}
      prompt={message.at(-1)}
    >
      <Box marginTop={room.compact ? 0 : 1}>
        <Text {...text.muted}>{page > 0 ? '‹ ' : '  '}</Text>
        <Text bold>{pageName}</Text>
        <Text {...text.muted}>{pairings ? ' ›' : '  '}</Text>
      </Box>
      <LineTable
        {...table}
        rows={room.rows - (room.compact ? 1 : 2)}
        selected={selected}
        onClick={(line) => goTo(page, line)}
      />
      {question && <Confirm question={question} onClose={() => ask(undefined)} />}
    </Frame>
  );
}
