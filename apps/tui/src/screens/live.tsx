import { msg, ok, t, type Table } from '@parlour/engine';
import { parseName } from '@parlour/engine/internal';
import { saveOfRoom } from '@parlour/online';
import {
  describeTerms,
  describeTrouble,
  describeWait,
  formatRoomCode,
  isLoopback,
  LONGEST_QR_LINK,
  LOOPBACK_WARNING,
} from '@parlour/online/internal';
import type { LiveRoom, RoomAction, RoomPanel, RoomSnapshot, RoomState } from '@parlour/online';
import type { EventAddress } from '@parlour/online/internal';
import { Box, Text } from 'ink';
import { useEffect, useMemo, useState, useSyncExternalStore, type ReactElement } from 'react';
import { gameOf } from '../games/installed.ts';
import { screenOf } from '../games/screens.ts';
import { canServe } from '../live/local-server.ts';
import { enterRoom, qrLines, type LiveRequest } from '../live/rooms.ts';
import type { TableContext } from '../play/game-screen.ts';
import { TableScreen } from '../play/table-screen.tsx';
import { asRecord } from '../storage/settings.ts';
import { useCopy } from '../ui/hooks/use-copy.ts';
import { ACTIONS, keyOf } from '../ui/input/actions.ts';
import { useKeys } from '../ui/input/use-keys.ts';
import { useRoom } from '../ui/layout.ts';
import { useIsActive, useNavigation } from '../ui/navigation.ts';
import { useServices } from '../ui/services.ts';
import { wrap } from '../ui/text.ts';
import { useTheme } from '../ui/theme.ts';
import { AskScreen } from '../ui/widgets/ask.tsx';
import { Frame } from '../ui/widgets/frame.tsx';
import { refusal } from '../ui/widgets/status.tsx';
import { StartServerScreen } from './start-server.tsx';
import { useTurnAlert } from './use-turn-alert.ts';

interface LinkProps {
  readonly title: string;
  readonly link: string;
  readonly about: readonly string[];
  readonly prompt?: string;
  readonly warning?: string | undefined;
}

/** Shows a link, with its QR code where that fits and would lead somewhere. */
export function LinkScreen({ title, link, about, prompt, warning }: LinkProps): ReactElement {
  const { text, unicode } = useTheme();
  const { columns, rows } = useRoom();
  const [copy, notice] = useCopy(link);
  const qr = useMemo(() => (link.length > LONGEST_QR_LINK ? [] : qrLines(link)), [link]);
  const isTooLong = link.length > (columns * rows) / 2;
  const isBeside = columns >= (qr[0]?.length ?? 0) + 32;
  // In a narrow window the code goes above the last of the words.
  const showsQr = unicode && qr.length > 0 && !isLoopback(link) && qr.length + (isBeside ? 0 : 4) <= rows;
  const isStacked = showsQr && !isBeside;
  useKeys([{ ...ACTIONS.copy, label: msg('copy link'), run: copy }]);

  return (
    <Frame
      title={title}
      help={about}
      warning={warning}
      notice={notice}
      news={showsQr ? wrap(link, columns) : []}
      prompt={prompt}
      selectable
    >
      <Box
        columnGap={3}
        flexDirection={isStacked ? 'column' : 'row'}
        alignItems="center"
        marginBottom={showsQr ? 0 : 1}
      >
        {showsQr && (
          <Box flexShrink={0}>
            <Text color="#ffffff" backgroundColor="#000000">
              {qr.join('\n')}
            </Text>
          </Box>
        )}
        <Box flexDirection="column" gap={1} width={Math.min(showsQr ? 40 : 70, columns)}>
          {about.slice(isStacked ? -1 : 0).map((paragraph) => (
            <Text key={paragraph}>{paragraph}</Text>
          ))}
          {isLoopback(link) && <Text {...text.bad}>{t(LOOPBACK_WARNING)}</Text>}
        </Box>
      </Box>
      {!showsQr && (
        <Text {...text.warm}>
          {isTooLong
            ? t('The link is too long to show. Press {key} to copy it, or run "parlour seats".', {
                key: keyOf('copy'),
              })
            : link}
        </Text>
      )}
    </Frame>
  );
}

interface RoomProps {
  readonly room: LiveRoom;
  readonly snapshot: RoomSnapshot;
  readonly state: RoomState;
  readonly warning: string | undefined;
}

/** The answers are capitals, so that a key that was meant for the board cannot give one. */
const ROOM_ACTIONS: Readonly<Record<RoomAction['id'], keyof typeof ACTIONS>> = {
  accept: 'yes',
  decline: 'no',
  withdraw: 'no',
  draw: 'draw',
  rematch: 'newGame',
  'call-off': 'callOff',
};
const STEP_KEYS = {
  first: { keys: ['home'] },
  back: { keys: ['left'], caption: '←' },
  next: { keys: ['right'], caption: '→' },
  now: { keys: ['end'] },
};

/** Shows an offer in the title bar of whatever covers the game, such as its review. */
function useOfferBanner(offer: RoomPanel['offer']): void {
  const { banner } = useServices();
  const text =
    !useIsActive() && offer?.needsAnswer ? `${offer.text} ${t('Go back to the game to answer.')}` : undefined;
  useEffect(() => {
    if (text === undefined) return undefined;
    banner.publish(text);
    return () => banner.publish(undefined);
  }, [banner, text]);
}

/** What an event that is on the screen has to say about one of its boards. */
interface AroundBoard {
  readonly allowsReview: boolean;
  /** What to say once the game is over. */
  readonly afterwards: string;
}

interface GameProps extends RoomProps {
  readonly event: AroundBoard | undefined;
  readonly table: Table;
  readonly panel: RoomPanel;
}

function LiveGame({ room, state, table, panel, warning, event }: GameProps): ReactElement {
  const { push } = useNavigation();
  const { offer } = panel;
  useOfferBanner(offer);
  const isSeated = state.seat !== undefined;
  const save = useMemo(() => (state.status.over ? saveOfRoom(room) : undefined), [room, state.status.over]);

  const showLink = (): void =>
    push(
      <LinkScreen
        title={t('Watch this game')}
        link={room.link}
        about={[t('Anyone with this link can watch.')]}
      />,
    );
  const showSeat = (): void =>
    push(
      <LinkScreen
        title={t('Move your seat')}
        link={room.seatLink}
        about={[
          t('Open this on another device of yours. Keep it to yourself: whoever has it can play for you.'),
        ]}
      />,
    );
  const answers = [
    { label: msg('watchers'), run: showLink },
    { label: msg('my other device'), run: showSeat },
  ];

  const context: TableContext = {
    id: `${state.code}-${state.round}`,
    save: !state.event || event?.allowsReview ? save : undefined,
    warning,
    offer: offer?.needsAnswer
      ? `${offer.text} ${t('Press {yes} to agree, or {no} to decline.', { yes: keyOf('yes'), no: keyOf('no') })}`
      : offer?.text,
    notice: (state.status.over ? event?.afterwards : undefined) ?? panel.notice,
    aside: [state.event ? t('Round {round}, board {board}', state.event) : t('live'), panel.score]
      .filter(Boolean)
      .join(' · '),
    reminder: [...panel.away.map(({ text }) => text), panel.watching].filter(Boolean).join(' '),
    keys: (ask) => [
      ...[...(offer?.actions ?? []), ...panel.actions].map((action) => {
        const onYes = (): void => void room.perform(action);
        const { question, consequence = '' } = action.confirmation ?? {};
        const run = question ? () => ask({ text: `${question} ${consequence} (y/n)`, onYes }) : onYes;
        return { ...ACTIONS[ROOM_ACTIONS[action.id]], label: action.label.toLowerCase(), run };
      }),
      ...panel.steps.map(({ id, label, by, isEnabled }) => ({
        ...STEP_KEYS[id],
        label: isEnabled ? label.toLowerCase() : undefined,
        run: () => room.step(by),
      })),
      {
        ...ACTIONS.share,
        run: isSeated
          ? () => ask({ text: t('Who is the link for? 1: watchers, 2: my other device.'), answers })
          : showLink,
      },
    ],
    keep: () => undefined,
    playAgain: () => void room.offer('rematch'),
  };
  return <TableScreen table={table} screen={screenOf(state.game)} context={context} />;
}

/** Before the game starts: the invitation for whoever is seated, and a free seat for whoever asked to join. */
function Lobby({
  room,
  snapshot,
  state,
  warning,
  asksName,
}: RoomProps & { readonly asksName: boolean }): ReactElement {
  const { settings } = useServices();
  const { back } = useNavigation();
  const terms = describeTerms(gameOf(state.game), state, state.seat === undefined && !asksName);
  const cancel = (): void => {
    room.cancel();
    void room.until(({ connection }) => connection === 'closed').then(back);
  };
  useKeys([state.seat !== undefined && { ...ACTIONS.callOff, label: msg('cancel'), run: cancel }]);
  const remembered = asRecord(settings.snapshot().setups.live);
  if (state.seat === undefined && asksName && !snapshot.isSending) {
    const sit = (typed: string): Promise<ReturnType<typeof parseName>> => {
      const name = parseName(typed);
      if (name.ok) {
        room.sit(name.value);
        void settings.update({ setups: { live: { ...remembered, name: name.value } } });
      }
      return Promise.resolve(name.ok ? ok('') : name);
    };
    const initial = typeof remembered.name === 'string' ? remembered.name : '';
    return (
      <AskScreen
        title={t('Join a live game')}
        request={t('{terms}. What is your name?', { terms })}
        action={msg('join')}
        takesPath={false}
        initial={initial}
        onSubmit={sit}
      />
    );
  }
  const about = [
    t('{terms}.', { terms }),
    t('Send the link to a friend. It opens in a browser, or with "parlour join".'),
    t('The code to read aloud is {code}.', { code: formatRoomCode(state.code) }),
  ];
  return (
    <LinkScreen
      title={t('Invitation')}
      link={room.link}
      about={about}
      prompt={describeWait(state)}
      warning={warning}
    />
  );
}

interface LiveProps {
  readonly request: LiveRequest;
  readonly event?: AroundBoard;
  /** Takes this screen's place, if the room turns out to be the player's board in an event. */
  readonly eventScreen?: (address: EventAddress) => ReactElement;
}

/** A live room, from its invitation to its last rematch. */
export function LiveScreen({ request, event, eventScreen }: LiveProps): ReactElement {
  const { library } = useServices();
  const [forfeit, setForfeit] = useState<string>();
  const [{ room, flush }] = useState(() => enterRoom(request, library, setForfeit));
  const snapshot = useSyncExternalStore(room.subscribe, room.snapshot);
  const [unstored, setUnstored] = useState<string>();
  useEffect(() => () => room.close(), [room]);
  useEffect(
    () => void flush().then((stored) => setUnstored(stored.ok ? undefined : stored.error.message)),
    [flush, snapshot],
  );
  useTurnAlert(room, snapshot);

  const { state, table, panel, problem, connection } = snapshot;
  const { back, push } = useNavigation();
  const ownEvent = state?.seat === undefined ? undefined : state.event?.code;
  useEffect(() => {
    if (ownEvent === undefined || !eventScreen) return;
    back();
    push(eventScreen({ server: room.server, code: ownEvent, token: room.token }));
  }, [ownEvent, eventScreen, room, back, push]);

  const isHost = request.kind === 'invite' || request.kind === 'return';
  if (!state && connection === 'offline' && isHost && canServe(room.server))
    return <StartServerScreen server={room.server} onStarted={() => room.wake()} />;
  const trouble = describeTrouble(snapshot);
  if (problem || !state) {
    return (
      <Frame
        title={t('Live game')}
        help={[t('A live game runs on a server, which "parlour serve" starts.')]}
        notice={trouble ? refusal(trouble) : undefined}
        prompt={problem ? '' : t('Connecting…')}
      />
    );
  }
  const props = {
    room,
    snapshot,
    state,
    warning: trouble ?? unstored ?? (state.status.over ? forfeit : undefined),
  };
  return table && panel ? (
    <LiveGame key={state.round} {...props} table={table} panel={panel} event={event} />
  ) : (
    <Lobby {...props} asksName={request.kind === 'join'} />
  );
}
