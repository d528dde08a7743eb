import {
  forcedOptions,
  gameIds,
  games,
  ok,
  oneOf,
  parseName,
  parseTimeControl,
  resolveOptions,
  TIME_PRESETS,
} from '@parlour/engine';
import type { Game, OptionValues, Result } from '@parlour/engine';
import { parseRoomLink, parseServerUrl } from '@parlour/online';
import { useState, type ReactElement } from 'react';
import type { LiveRequest } from '../live/rooms.ts';
import { asRecord } from '../storage/settings.ts';
import { useNavigation } from '../ui/navigation.ts';
import { useServices } from '../ui/services.ts';
import { Form, type Field } from '../ui/widgets/form.tsx';
import { Frame } from '../ui/widgets/frame.tsx';
import { refusal, type Notice } from '../ui/widgets/status.tsx';
import { liveScreen } from './live.tsx';

const LIVE_GAMES = gameIds.filter((id) => games[id].seats.length > 1).reverse();
const USUAL_SERVER = 'http://127.0.0.1:4173';
const REMEMBERED = ['game', 'name', 'server', 'time'];

const HELP = [
  'Choose a game and press Enter for a link to send. To join a friend instead, fill in their link or code.',
  'A live game needs a server that both of you can reach. "parlour serve --lan" starts one on your own network.',
];

function gameOf(values: OptionValues): Game {
  return games[LIVE_GAMES.find((id) => id === values.game) ?? 'othello'];
}

function textField(name: string, label: string, help: string, placeholder: string): Field {
  return { kind: 'text', name, label, help, default: '', placeholder };
}

function fieldsOf(values: OptionValues): Field[] {
  const game = gameOf(values);
  const who = [
    textField('name', 'Your name', 'What your friend sees.', 'none'),
    textField('server', 'Server', 'The address that "parlour serve" gave.', USUAL_SERVER),
  ];
  const code = textField(
    'code',
    'Join a friend',
    'Their link, or the code that they read aloud.',
    'no, invite one',
  );
  if (values.code) return [code, ...who];
  const balanced: Field = {
    kind: 'toggle',
    name: 'balanced',
    label: 'Balanced opening',
    help: 'Start after eight random moves that leave the game even.',
    default: false,
  };
  return [
    code,
    ...who,
    {
      kind: 'choice',
      name: 'game',
      label: 'Game',
      help: game.summary,
      choices: LIVE_GAMES,
      default: game.id,
    },
    {
      kind: 'choice',
      name: 'side',
      label: 'You move',
      help: 'A rematch swaps sides.',
      choices: ['first', 'second'],
      default: 'first',
    },
    textField('time', 'Clock', `Minutes each, plus seconds a move, such as ${oneOf(TIME_PRESETS)}.`, 'none'),
    ...Object.entries(game.options).map(([name, spec]) => ({ ...spec, name, placeholder: 'standard' })),
    ...(game.id === 'othello' ? [balanced] : []),
  ];
}

function optionsIn(values: OptionValues): OptionValues {
  return Object.fromEntries(
    Object.entries(values).filter(([name]) => Object.hasOwn(gameOf(values).options, name)),
  );
}

function requestOf(values: OptionValues): Result<LiveRequest> {
  const textOf = (name: string): string => String(values[name] ?? '').trim();
  const name = parseName(textOf('name'));
  if (!name.ok) return name;
  const server = parseServerUrl(textOf('server') || USUAL_SERVER);
  if (!server.ok) return server;
  if (textOf('code') !== '') {
    const address = parseRoomLink(textOf('code'), server.value);
    return address.ok ? ok({ kind: 'join', address: address.value, name: name.value }) : address;
  }
  const game = gameOf(values);
  const options = resolveOptions(game, optionsIn(values));
  if (!options.ok) return options;
  const time = textOf('time') ? parseTimeControl(textOf('time')) : ok(undefined);
  if (!time.ok) return time;
  const balanced = game.id === 'othello' && values.balanced === true;
  const setup = {
    game: game.id,
    options: options.value,
    seat: Number(values.side === 'second'),
    time: time.value,
    balanced,
  };
  return ok({ kind: 'invite', server: server.value, setup, name: name.value });
}

/** Invites a friend to a live game, or joins one. */
export function InviteScreen(): ReactElement {
  const { settings } = useServices();
  const { back, push } = useNavigation();
  const lasting = (all: object): OptionValues =>
    Object.fromEntries(
      Object.entries(all).filter(
        (entry): entry is [string, string] => REMEMBERED.includes(entry[0]) && typeof entry[1] === 'string',
      ),
    );
  const [values, setValues] = useState(() => lasting(asRecord(settings.snapshot().setups.live)));
  const [notice, setNotice] = useState<Notice>();

  function go(): void {
    const request = requestOf(values);
    setNotice(request.ok ? undefined : refusal(request.error.message));
    if (!request.ok) return;
    void settings.update({ setups: { live: lasting(values) } });
    back();
    push(liveScreen(request.value));
  }

  return (
    <Frame title="Play a friend live" help={HELP} notice={notice}>
      <Form
        fields={fieldsOf(values)}
        values={{ ...values, ...forcedOptions(gameOf(values), optionsIn(values)) }}
        onChange={(name, value) => {
          setValues({ ...values, [name]: value });
          setNotice(undefined);
        }}
        action={{ label: values.code ? 'Join' : 'Invite', run: go }}
      />
    </Frame>
  );
}
