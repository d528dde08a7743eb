import type { GamePlugin } from '@parlour/ai';
import { readOptions } from '@parlour/client';
import { forcedOptions, ok, parseName, parseTimeControl, resolveOptions } from '@parlour/engine';
import type { OptionValues, Result } from '@parlour/engine';
import { parseRoomLink, parseServerUrl } from '@parlour/online';
import { useState, type ReactElement } from 'react';
import * as installed from '../games/installed.ts';
import type { LiveRequest } from '../live/rooms.ts';
import { asRecord } from '../storage/settings.ts';
import { useNavigation } from '../ui/navigation.ts';
import { useServices } from '../ui/services.ts';
import { Form, type Field } from '../ui/widgets/form.tsx';
import { Frame } from '../ui/widgets/frame.tsx';
import { refusal, type Notice } from '../ui/widgets/status.tsx';
import { liveScreen } from './live.tsx';
import { optionsIn, ruleFields } from './rule-fields.ts';

const LIVE_GAMES = installed.games
  .filter(({ seats }) => seats.length > 1)
  .map(({ id }) => id)
  .reverse();
const USUAL_SERVER = 'http://127.0.0.1:4173';
const REMEMBERED = ['game', 'name', 'server', 'time'];

const HELP = [
  'Choose a game and press Enter for a link to send. To join a friend instead, fill in their link or code.',
  'A live game needs a server that both of you can reach. "parlour serve --lan" starts one on your own network.',
];

function gameOf(values: OptionValues): GamePlugin {
  return installed.gameOf(LIVE_GAMES.find((id) => id === values.game) ?? LIVE_GAMES[0] ?? '');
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
    ...ruleFields(game),
  ];
}

async function requestOf(values: OptionValues): Promise<Result<LiveRequest>> {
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
  const read = await readOptions(game, optionsIn(game, values));
  const options = read.ok ? resolveOptions(game, read.value) : read;
  if (!options.ok) return options;
  const time = textOf('time') ? parseTimeControl(textOf('time')) : ok(undefined);
  if (!time.ok) return time;
  const balanced = game.balancedOpening !== undefined && values.opening === 'balanced';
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
export function InviteScreen({ gameId }: { readonly gameId?: string | undefined }): ReactElement {
  const { settings, holdInput } = useServices();
  const { back, push } = useNavigation();
  const lasting = (all: object): OptionValues =>
    Object.fromEntries(
      Object.entries(all).filter(
        (entry): entry is [string, string] => REMEMBERED.includes(entry[0]) && typeof entry[1] === 'string',
      ),
    );
  const [values, setValues] = useState(() =>
    lasting({ ...asRecord(settings.snapshot().setups.live), ...(gameId && { game: gameId }) }),
  );
  const [notice, setNotice] = useState<Notice>();
  const game = gameOf(values);

  async function go(): Promise<void> {
    const request = await requestOf(values);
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
        values={{ ...values, ...forcedOptions(game, optionsIn(game, values)) }}
        onChange={(name, value) => {
          setValues({ ...values, [name]: value });
          setNotice(undefined);
        }}
        action={{ label: values.code ? 'Join' : 'Invite', run: () => void holdInput(go) }}
      />
    </Frame>
  );
}
