import { readSettings, settingFields } from '@parlour/client';
import type { OptionValue } from '@parlour/engine';
import { useState, type ReactElement } from 'react';
import { languageOf, loadLanguage } from '../io/language.ts';
import { useNavigation } from '../ui/navigation.ts';
import { useServices, useSettings } from '../ui/services.ts';
import { Form } from '../ui/widgets/form.tsx';
import { Frame } from '../ui/widgets/frame.tsx';
import { refusal, type Notice } from '../ui/widgets/status.tsx';

const FIELDS = settingFields('terminal');
const HELP = [
  'A change applies at once, and is remembered.',
  ...FIELDS.map(({ label, help }) => `${label}: ${help}`),
];

export function SettingsScreen(): ReactElement {
  const { settings, computer } = useServices();
  const { back } = useNavigation();
  const values = useSettings();
  const [notice, setNotice] = useState<Notice>();
  const change = async (name: string, value: OptionValue): Promise<void> => {
    if (name === 'language') {
      await loadLanguage(languageOf(readSettings({ language: value }).language));
      computer.close();
    }
    const stored = await settings.update({ [name]: value });
    setNotice(stored.ok ? undefined : refusal(stored.error.message));
  };
  return (
    <Frame title="Settings" help={HELP} notice={notice}>
      <Form
        fields={FIELDS}
        values={Object.fromEntries(FIELDS.map(({ name }) => [name, values[name]]))}
        onChange={(name, value) => void change(name, value)}
        action={{ label: 'Done', run: back }}
      />
    </Frame>
  );
}
