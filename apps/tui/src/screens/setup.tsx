import {
  AUTO,
  lastingChoices,
  levelsOf,
  newcomerSeats,
  recallChoices,
  resolveSetup,
  seatedFirst,
  stepsOf,
  type SetupChoices,
} from '@parlour/ai';
import { explainGame, forcedOptions, games } from '@parlour/engine';
import type { Game, GameId, OptionValue, OptionValues } from '@parlour/engine';
import { useState, type ReactElement } from 'react';
import { asRecord } from '../storage/settings.ts';
import { useServices } from '../ui/services.ts';
import { Form, type Field } from '../ui/widgets/form.tsx';
import { Frame } from '../ui/widgets/frame.tsx';
import { refusal, type Notice } from '../ui/widgets/status.tsx';
import { optionsIn, readOptions, ruleFields } from './rule-fields.ts';
import { useDealer } from '../play/use-dealer.ts';

const PERSON = 'person';

function seatFields(id: GameId, values: OptionValues): Field[] {
  const steps = stepsOf(id);
  const levels = steps.length > 0 ? [AUTO, ...levelsOf(id), ...steps] : levelsOf(id);
  if (games[id].seats.length < 2) return [];
  return newcomerSeats(id).flatMap(({ player }, seat): Field[] => {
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

/** The form's values, which `settings.json` also holds, in the shape of {@link SetupChoices}. */
function choicesIn(id: GameId, values: Readonly<Record<string, unknown>>): SetupChoices {
  const textOf = (name: string): string => (typeof values[name] === 'string' ? values[name] : '');
  const seats = newcomerSeats(id).map(({ player }, seat) => ({
    player: (textOf(`seat ${seat}`) || player).replace(PERSON, 'human'),
    name: textOf(`name ${seat}`),
  }));
  const opening = textOf('opening') === 'balanced' ? 'balanced' : undefined;
  return { seats, options: optionsIn(id, values), time: textOf('time'), opening };
}

function valuesOf({ seats, options, time = '', opening }: SetupChoices): OptionValues {
  const seated = seats.flatMap(({ player, name = '' }, seat): [string, string][] => [
    [`seat ${seat}`, player.replace('human', PERSON)],
    [`name ${seat}`, name],
  ]);
  return { ...Object.fromEntries(seated), ...options, time, ...(opening && { opening }) };
}

/** Chooses the players, the house rules and the clock, all from the game's own description. */
export function SetupScreen({ id }: { readonly id: GameId }): ReactElement {
  const { settings } = useServices();
  const dealer = useDealer();
  const game: Game = games[id];
  const [values, setValues] = useState(() =>
    valuesOf(recallChoices(id, choicesIn(id, asRecord(settings.snapshot().setups[id])), newcomerSeats(id))),
  );
  const [choseSeats, setChoseSeats] = useState(false);
  const [notice, setNotice] = useState<Notice>();

  const choices = choicesIn(id, values);
  const options = readOptions(choices.options);
  const setup = options.ok ? resolveSetup(id, { ...choices, options: options.value }) : options;
  const forced = forcedOptions(game, choices.options);

  const start = async (): Promise<void> => {
    if (setup.ok) void settings.update({ setups: { [id]: valuesOf(lastingChoices(id, choices)) } });
    const started = setup.ok ? await dealer.deal(choseSeats ? setup.value : seatedFirst(setup.value)) : setup;
    if (!started.ok) setNotice(refusal(started.error.message));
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
        fields={[...seatFields(id, values), ...ruleFields(id)]}
        values={{ ...values, ...forced }}
        onChange={change}
        action={{ label: 'Start', run: () => void start() }}
      />
    </Frame>
  );
}
