import { defaultSeats, levelsOf, resolveSeats } from '@parlour/ai';
import { games, Match, ok, resolveOptions } from '@parlour/engine';
import type { Game, GameId, OptionValues, Result } from '@parlour/engine';
import { createSave, type Save } from '@parlour/engine/saves';
import { useState, type ReactElement } from 'react';
import { asRecord } from '../storage/settings.ts';
import { useNavigation } from '../ui/navigation.ts';
import { useServices, useSettings } from '../ui/services.ts';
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

function fieldsOf(id: GameId, values: OptionValues): Field[] {
  const game: Game = games[id];
  const options = Object.entries(game.options).map(([name, spec]) => ({
    ...spec,
    name,
    placeholder: 'standard',
  }));
  return [...seatFields(id, values), ...options];
}

/** The values of a remembered form that still make sense. */
function recall(id: GameId, remembered: unknown): OptionValues {
  const given = asRecord(remembered);
  const people = Object.fromEntries(games[id].seats.map((_, seat) => [`seat ${seat}`, PERSON]));
  const valid = fieldsOf(id, people).filter((field) => {
    const value = given[field.name];
    return field.kind === 'choice'
      ? field.choices.some((each) => each === value)
      : typeof value === typeof field.default;
  });
  return Object.fromEntries(valid.map(({ name }) => [name, given[name]])) as OptionValues;
}

function newGame(id: GameId, values: OptionValues): Result<Save> {
  const game: Game = games[id];
  const options = resolveOptions(
    game,
    Object.fromEntries(Object.keys(game.options).map((name) => [name, values[name]])),
  );
  if (!options.ok) return options;
  const choices = defaultSeats(id).map(({ player }, seat) => {
    const chosen = String(values[`seat ${seat}`] ?? player);
    return { player: chosen === PERSON ? 'human' : chosen, name: String(values[`name ${seat}`] ?? '') };
  });
  const players = resolveSeats(id, choices);
  return players.ok ? ok(createSave(Match.start(game, { options: options.value }), players.value)) : players;
}

/** Chooses the players and the house rules, all from the game's own description. */
export function SetupScreen({ id }: { readonly id: GameId }): ReactElement {
  const { settings } = useServices();
  const { setups } = useSettings();
  const { play } = useNavigation();
  const [values, setValues] = useState(() => recall(id, setups[id]));
  const [notice, setNotice] = useState<Notice>();

  const start = (): void => {
    const save = newGame(id, values);
    const started = save.ok ? play(save.value, 'instead') : save;
    if (started.ok) void settings.update({ setups: { ...setups, [id]: values } });
    else setNotice(refusal(started.error.message));
  };
  return (
    <Frame title={games[id].title} subtitle="New game" help={games[id].rules} notice={notice}>
      <Form
        fields={fieldsOf(id, values)}
        values={values}
        onChange={(name, value) => {
          setValues({ ...values, [name]: value });
          setNotice(undefined);
        }}
        action={{ label: 'Start', run: start }}
      />
    </Frame>
  );
}
