import { resized } from '@parlour/client';
import { invitationFields, readInvitation, usualSeats, withSeat } from '@parlour/client/live';
import { msg, ok, t, type OptionValues, type Result } from '@parlour/engine';
import { forcedOptions, parseName } from '@parlour/engine/internal';
import { ME, OPEN, parseServerUrl, parseRoomLink } from '@parlour/online/internal';
import { useState, type ReactElement } from 'react';
import { gameOf, games } from '../games/installed.ts';
import type { TerminalGame } from '../games/types.ts';
import { USUAL_SERVER, preferOwnSeat, type LiveRequest } from '../live/rooms.ts';
import { asRecord } from '../storage/settings.ts';
import { useNavigation } from '../ui/navigation.ts';
import { useServices } from '../ui/services.ts';
import { Form, type Field } from '../ui/widgets/form.tsx';
import { Frame } from '../ui/widgets/frame.tsx';
import { refusal, type Notice } from '../ui/widgets/status.tsx';
import { liveScreen } from './online.tsx';
import { optionsIn, ruleFields, SEAT_COUNT, seatCountFields } from './rule-fields.ts';

const REMEMBERED = ['game', 'name', 'server', 'time'];

const HELP = [
  msg(
    'Choose a game and press Enter for a link to send. To join a friend instead, fill in their link or code.',
  ),
  msg(
    'A live game needs a server that both of you can reach. If none is running on this machine, Parlour offers to start one.',
  ),
];

function chosenGame(values: OptionValues): TerminalGame {
  return gameOf(invitationFields(games, values.game).game.default);
}

function textField(name: string, label: string, help: string, placeholder: string): Field {
  return { kind: 'text', name, label, help, default: '', placeholder };
}

function seatFields(game: TerminalGame, seats: readonly string[]): Field[] {
  const help = t('Who takes this seat. With none for you, you watch. A rematch moves everyone one seat on.');
  const choices = [ME, OPEN, ...(game.levels ?? []).map(({ id }) => id)];
  const labels = { [ME]: t('me'), [OPEN]: t('a friend') };
  const fields = seats.map((who, seat): Field => {
    const label = game.seats[seat] ?? '';
    return { kind: 'choice', name: `seat ${seat}`, label, help, choices, labels, default: who };
  });
  return [...seatCountFields(game), ...fields];
}

function fieldsOf(values: OptionValues, seats: readonly string[]): Field[] {
  const { name, game } = invitationFields(games, values.game);
  const who = [
    { ...name, placeholder: msg('none') },
    textField(
      'server',
      msg('Server'),
      msg('The address that "parlour serve" gave. If none is running here, you can start one next.'),
      USUAL_SERVER,
    ),
  ];
  const code = textField(
    'code',
    msg('Join a friend'),
    msg('Their link, or the code that they read aloud.'),
    msg('no, invite one'),
  );
  if (values.code) return [code, ...who];
  const help = t('Minutes each plus seconds a move, such as 5+3, or days for each move, such as 3d.');
  const rules = ruleFields(chosenGame(values)).map((field) =>
    field.name === 'time' ? { ...field, help } : field,
  );
  const labels = Object.fromEntries(games.map(({ id, title }) => [id, title]));
  return [code, ...who, { ...game, labels }, ...seatFields(chosenGame(values), seats), ...rules];
}

async function requestOf(values: OptionValues, seats: readonly string[]): Promise<Result<LiveRequest>> {
  const textOf = (name: string): string => String(values[name] ?? '').trim();
  const server = parseServerUrl(textOf('server') || USUAL_SERVER);
  if (!server.ok) return server;
  if (textOf('code') !== '') {
    const name = parseName(textOf('name'));
    if (!name.ok) return name;
    const address = parseRoomLink(textOf('code'), server.value);
    return address.ok ? ok({ kind: 'join', address: address.value, name: name.value }) : address;
  }
  const game = chosenGame(values);
  const invitation = await readInvitation(games, {
    game: game.id,
    name: textOf('name'),
    seats,
    time: textOf('time'),
    options: optionsIn(game, values),
    balanced: game.balancedOpening !== undefined && values.opening === 'balanced',
  });
  return invitation.ok ? ok({ kind: 'invite', server: server.value, ...invitation.value }) : invitation;
}

/** Invites a friend to a live game, or joins one. */
export function InviteScreen({ gameId }: { readonly gameId?: string | undefined }): ReactElement {
  const { library, settings, holdInput } = useServices();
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
  const game = chosenGame(values);

  const [seats, setSeats] = useState(() => usualSeats(game));

  function change(name: string, value: OptionValues[string]): void {
    const seat = seats.findIndex((_, each) => name === `seat ${each}`);
    if (name === SEAT_COUNT) setSeats(resized(seats, Number(value), OPEN));
    else if (seat >= 0) setSeats(withSeat(seats, seat, String(value)));
    else setValues({ ...values, [name]: value });
    if (name === 'game') setSeats(usualSeats(gameOf(String(value))));
    setNotice(undefined);
  }

  async function go(): Promise<void> {
    const asked = await requestOf(values, seats);
    const request = asked.ok ? await preferOwnSeat(asked.value, library) : asked;
    setNotice(request.ok ? undefined : refusal(request.error.message));
    if (!request.ok) return;
    void settings.update({ setups: { live: lasting(values) } });
    back();
    push(liveScreen(request.value));
  }

  return (
    <Frame title={t('Play a friend live')} help={HELP.map((paragraph) => t(paragraph))} notice={notice}>
      <Form
        fields={fieldsOf(values, seats)}
        values={{ ...values, [SEAT_COUNT]: seats.length, ...forcedOptions(game, optionsIn(game, values)) }}
        onChange={change}
        action={{ label: values.code ? t('Join') : t('Invite'), run: () => void holdInput(go) }}
      />
    </Frame>
  );
}
