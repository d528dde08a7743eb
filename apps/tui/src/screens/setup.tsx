import {
  defaultSeats,
  lastingChoices,
  levelsOf,
  newGame,
  recallChoices,
  resolveSetup,
  seatedFirst,
  type SetupChoices,
} from '@parlour/ai';
import { explainGame, forcedOptions, games, oneOf, TIME_PRESETS } from '@parlour/engine';
import type { Game, GameId, OptionValue, OptionValues } from '@parlour/engine';
import { useState, type ReactElement } from 'react';
import { asRecord } from '../storage/settings.ts';
import { useNavigation } from '../ui/navigation.ts';
import { useServices } from '../ui/services.ts';
import { Form, type Field } from '../ui/widgets/form.tsx';
import { Frame } from '../ui/widgets/frame.tsx';
import { refusal, type Notice } from '../ui/widgets/status.tsx';

const PERSON = 'person';

function seatFields(id: GameId, values: OptionValues): Field[] {
  const levels = levelsOf(id);
  if (games[id].seats.length < 2) return [];
  return defaultSeats(id).flatMap(({ player }, seat): Field[] => {
    const initial = player === 'human' ? PERSON : player;
    const level = levels.find((each) => each.id === (values[`seat ${seat}`] ?? initial));
    const who: Field = {
      name: `seat ${seat}`,
      kind: 'choice',
      label: games[id].seats[seat] ?? '',
      help: level ? `The computer. ${level.description}` : 'A person at this keyboard.',
      choices: [PERSON, ...levels.map((each) => each.id)],
      default: initial,
    };
    const help = 'Type a name, or leave it empty.';
    const name: Field = {
      name: `name ${seat}`,
      kind: 'text',
      label: '  Name',
      help,
      default: '',
      placeholder: 'none',
    };
    return level ? [who] : [who, name];
  });
}

const CLOCK: Field = {
  name: 'time',
  kind: 'text',
  label: 'Clock',
  help: `Minutes each, plus seconds a move, such as ${oneOf(TIME_PRESETS)}.`,
  default: '',
  placeholder: 'none',
};

function fieldsOf(id: GameId, values: OptionValues): Field[] {
  const game: Game = games[id];
  const options = Object.entries(game.options).map(([name, spec]) => ({
    ...spec,
    name,
    placeholder: 'standard',
  }));
  return [...seatFields(id, values), ...options, ...(game.seats.length > 1 ? [CLOCK] : [])];
}

/** The form's values, which `settings.json` also holds, in the shape of {@link SetupChoices}. */
function choicesIn(id: GameId, values: Readonly<Record<string, unknown>>): SetupChoices {
  const textOf = (name: string): string => (typeof values[name] === 'string' ? values[name] : '');
  const seats = defaultSeats(id).map(({ player }, seat) => ({
    player: (textOf(`seat ${seat}`) || player).replace(PERSON, 'human'),
    name: textOf(`name ${seat}`),
  }));
  const options = Object.entries(values).filter(([name]) => Object.hasOwn(games[id].options, name));
  return { seats, options: Object.fromEntries(options) as OptionValues, time: textOf('time') };
}

function valuesOf({ seats, options, time = '' }: SetupChoices): OptionValues {
  const seated = seats.flatMap(({ player, name = '' }, seat): [string, string][] => [
    [`seat ${seat}`, player.replace('human', PERSON)],
    [`name ${seat}`, name],
  ]);
  return { ...Object.fromEntries(seated), ...options, time };
}

/** Chooses the players, the house rules and the clock, all from the game's own description. */
export function SetupScreen({ id }: { readonly id: GameId }): ReactElement {
  const { settings } = useServices();
  const { play } = useNavigation();
  const game: Game = games[id];
  const [values, setValues] = useState(() =>
    valuesOf(recallChoices(id, choicesIn(id, asRecord(settings.snapshot().setups[id])))),
  );
  const [choseSeats, setChoseSeats] = useState(false);
  const [notice, setNotice] = useState<Notice>();

  const choices = choicesIn(id, values);
  const setup = resolveSetup(id, choices);
  const forced = forcedOptions(game, choices.options);

  const start = (): void => {
    const started = setup.ok
      ? play(newGame(choseSeats ? setup.value : seatedFirst(setup.value)), 'instead')
      : setup;
    if (started.ok) void settings.update({ setups: { [id]: valuesOf(lastingChoices(id, choices)) } });
    else setNotice(refusal(started.error.message));
  };
  const change = (name: string, value: OptionValue): void => {
    setNotice(name in forced ? refusal('Your other choices set that.') : undefined);
    if (name in forced) return;
    setValues({ ...values, [name]: value });
    if (name.startsWith('seat ')) setChoseSeats(true);
  };

  const help = setup.ok ? explainGame(game, setup.value.options).rules : game.rules;
  return (
    <Frame title={game.title} subtitle="New game" help={help} notice={notice}>
      <Form
        fields={fieldsOf(id, values)}
        values={{ ...values, ...forced }}
        onChange={change}
        action={{ label: 'Start', run: start }}
      />
    </Frame>
  );
}
