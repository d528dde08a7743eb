import { eventFields, eventValues, formOf, readEventForm } from '@parlour/client/events';
import { t, type OptionValues } from '@parlour/engine';
import { forcedOptions } from '@parlour/engine/internal';
import { parseServerUrl } from '@parlour/online/internal';
import { useState, type ReactElement } from 'react';
import { gameOf, games } from '../../games/installed.ts';
import { USUAL_SERVER } from '../../live/rooms.ts';
import { asRecord } from '../../storage/settings.ts';
import { useNavigation } from '../../ui/navigation.ts';
import { useServices } from '../../ui/services.ts';
import { Form, type Field } from '../../ui/widgets/form.tsx';
import { Frame } from '../../ui/widgets/frame.tsx';
import { refusal, type Notice } from '../../ui/widgets/status.tsx';
import { optionsIn, ruleFields } from '../rule-fields.ts';
import { EventScreen } from './event.tsx';

/** Sets the event's own fields apart from the game's options, which may have the same names. */
const PREFIX = 'event ';

export function NewEventScreen(): ReactElement {
  const { settings, holdInput } = useServices();
  const { back, push } = useNavigation();
  const remembered = asRecord(settings.snapshot().setups.live);
  const [chosen, setChosen] = useState<OptionValues>(
    typeof remembered.server === 'string' ? { server: remembered.server } : {},
  );
  const [rules, setRules] = useState<OptionValues>({});
  const [notice, setNotice] = useState<Notice>();
  const values: OptionValues = { server: chosen.server ?? '', ...eventValues(games, chosen) };
  const game = gameOf(String(values.game));
  const server: Field = {
    kind: 'text',
    name: 'server',
    label: t('Server'),
    help: t('The address that "parlour serve" gave. If none is running here, you can start one next.'),
    default: '',
    placeholder: USUAL_SERVER,
  };
  const own = (eventFields(games, chosen) as Field[])
    .toSpliced(1, 0, server)
    .map((field) => ({ ...field, name: PREFIX + field.name, default: values[field.name] }) as Field);

  function change(name: string, value: OptionValues[string]): void {
    if (name.startsWith(PREFIX)) setChosen({ ...chosen, [name.slice(PREFIX.length)]: value });
    else setRules({ ...rules, [name]: value });
    setNotice(undefined);
  }

  async function create(): Promise<void> {
    const address = parseServerUrl(String(values.server).trim() || USUAL_SERVER);
    const setup = await readEventForm(games, {
      ...formOf(values),
      time: String(rules.time ?? ''),
      options: optionsIn(game, rules),
      balanced: game.balancedOpening !== undefined && rules.opening === 'balanced',
    });
    const problem = [setup, address].find((each) => !each.ok);
    setNotice(problem && refusal(problem.error.message));
    if (!setup.ok || !address.ok) return;
    void settings.update({ setups: { live: { ...remembered, server: values.server } } });
    back();
    push(<EventScreen request={{ kind: 'new-event', server: address.value, setup: setup.value }} />);
  }

  return (
    <Frame
      title={t('A new event')}
      help={[t('Give it a title and press Enter, for one link that everyone opens.')]}
      notice={notice}
    >
      <Form
        fields={[...own, ...ruleFields(game)]}
        values={{ ...rules, ...forcedOptions(game, optionsIn(game, rules)) }}
        onChange={change}
        action={{ label: t('Make'), run: () => void holdInput(create) }}
      />
    </Frame>
  );
}
