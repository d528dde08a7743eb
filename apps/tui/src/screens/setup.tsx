import type { GamePlugin } from '@parlour/ai';
import { HUMAN, opponentsOf, SetupForm, type SetupChoices } from '@parlour/client';
import { msg, t, type OptionValue, type OptionValues } from '@parlour/engine';
import { explainGame, levelName } from '@parlour/engine/internal';
import { useState, useSyncExternalStore, type ReactElement } from 'react';
import { useDealer } from '../play/use-dealer.ts';
import { useServices } from '../ui/services.ts';
import { Form, type Field } from '../ui/widgets/form.tsx';
import { Frame } from '../ui/widgets/frame.tsx';
import { refusal, type Notice } from '../ui/widgets/status.tsx';
import { optionsIn, ruleFields, SEAT_COUNT, seatCountFields } from './rule-fields.ts';

const PERSON = msg('person');

function seatFields(game: GamePlugin, { seats }: SetupChoices): Field[] {
  if (seats.length < 2) return [];
  const levels = [...opponentsOf(game), ...(game.steps ?? [])];
  return seats.flatMap(({ player }, seat): Field[] => {
    const level = levels.find(({ id }) => id === player);
    const who: Field = {
      name: `seat ${seat}`,
      kind: 'choice',
      label: game.seats[seat] ?? '',
      help: level
        ? t('The computer. {description}', { description: t(level.description) })
        : t('A person at this keyboard.'),
      choices: [PERSON, ...levels.map(({ id }) => id)],
      labels: Object.fromEntries(levels.map(({ id }) => [id, levelName(id)])),
      default: PERSON,
    };
    const name: Field = {
      name: `name ${seat}`,
      kind: 'text',
      label: `  ${t('Name')}`,
      help: msg('Type a name, or leave it empty.'),
      default: '',
      placeholder: msg('none'),
    };
    return level ? [who] : [who, name];
  });
}

/** The choices as the form's lines. */
function valuesOf({ seats, options, time = '', opening }: SetupChoices): OptionValues {
  const seated = seats.flatMap(({ player, name = '' }, seat): [string, string][] => [
    [`seat ${seat}`, player === HUMAN ? PERSON : player],
    [`name ${seat}`, name],
  ]);
  return {
    ...Object.fromEntries(seated),
    [SEAT_COUNT]: seats.length,
    ...options,
    time,
    ...(opening && { opening }),
  };
}

/** The reverse of {@link valuesOf}. */
function choicesIn(game: GamePlugin, count: number, values: OptionValues): SetupChoices {
  const seats = Array.from({ length: count }, (_, seat) => {
    const player = String(values[`seat ${seat}`]);
    return { player: player === PERSON ? HUMAN : player, name: String(values[`name ${seat}`]) };
  });
  const opening = values.opening === 'balanced' ? 'balanced' : undefined;
  return { seats, options: optionsIn(game, values), time: String(values.time), opening };
}

/** Chooses the players, the house rules and the clock, all from the game's own description. */
export function SetupScreen({ game }: { readonly game: GamePlugin }): ReactElement {
  const { settings } = useServices();
  const sitDown = useDealer();
  const [form] = useState(() => new SetupForm(game, settings));
  const { choices, forced, setup } = useSyncExternalStore(form.subscribe, form.snapshot);
  const [notice, setNotice] = useState<Notice>();

  const start = async (): Promise<void> => {
    const started = await sitDown(async (dealer) => {
      const chosen = await form.submit();
      return chosen.ok ? dealer.start(chosen.value) : chosen;
    });
    if (!started.ok) setNotice(refusal(started.error.message));
  };
  const change = (name: string, value: OptionValue): void => {
    setNotice(name in forced ? refusal(t('Your other choices set that.')) : undefined);
    if (name === SEAT_COUNT) form.resize(Number(value));
    else if (!(name in forced))
      form.change(choicesIn(game, choices.seats.length, { ...valuesOf(choices), [name]: value }));
  };

  const help = setup.ok ? explainGame(game, setup.value.options).rules : game.rules.map((rule) => t(rule));
  return (
    <Frame title={t(game.title)} subtitle={t('New game')} help={help} notice={notice}>
      <Form
        fields={[...seatCountFields(game), ...seatFields(game, choices), ...ruleFields(game)]}
        values={{ ...valuesOf(choices), ...forced }}
        onChange={change}
        action={{ label: t('Start'), run: () => void start() }}
      />
    </Frame>
  );
}
