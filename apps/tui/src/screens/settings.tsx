import type { OptionValue } from '@parlour/engine';
import { useState, type ReactElement } from 'react';
import { PREFERENCES } from '../storage/settings.ts';
import { useNavigation } from '../ui/navigation.ts';
import { useServices, useSettings } from '../ui/services.ts';
import { Form, type Field } from '../ui/widgets/form.tsx';
import { Frame } from '../ui/widgets/frame.tsx';
import { refusal, type Notice } from '../ui/widgets/status.tsx';

const FIELDS: readonly Field[] = Object.entries(PREFERENCES).map(([name, preference]) => ({
  ...preference,
  name,
  kind: 'choice',
  default: preference.choices[0],
}));
const HELP = [
  'A change applies at once, and is remembered.',
  ...FIELDS.map(({ label, help }) => `${label}: ${help}`),
];

export function SettingsScreen(): ReactElement {
  const { settings } = useServices();
  const { back } = useNavigation();
  const values = Object.entries(useSettings()).filter(
    (entry): entry is [string, string] => typeof entry[1] === 'string',
  );
  const [notice, setNotice] = useState<Notice>();
  const change = async (name: string, value: OptionValue): Promise<void> => {
    const stored = await settings.update({ [name]: value });
    setNotice(stored.ok ? undefined : refusal(stored.error.message));
  };
  return (
    <Frame title="Settings" help={HELP} notice={notice}>
      <Form
        fields={FIELDS}
        values={Object.fromEntries(values)}
        onChange={(name, value) => void change(name, value)}
        action={{ label: 'Done', run: back }}
      />
    </Frame>
  );
}
