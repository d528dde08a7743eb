import { readSettings, settingFields } from '@parlour/client';
import { t, type OptionValue } from '@parlour/engine';
import { useState, type ReactElement } from 'react';
import { languageOf, loadLanguage } from '../io/language.ts';
import { useNavigation } from '../ui/navigation.ts';
import { useServices, useSettings } from '../ui/services.ts';
import { Form } from '../ui/widgets/form.tsx';
import { Frame } from '../ui/widgets/frame.tsx';
import { refusal, type Notice } from '../ui/widgets/status.tsx';

const FIELDS = settingFields('terminal');

function explainSettings(): string[] {
  return [
    t('A change applies at once, and is remembered.'),
    ...FIELDS.map(({ label, help }) => t('{label}: {help}', { label: t(label), help: t(help) })),
  ];
}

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
    <Frame title={t('Settings')} help={explainSettings()} notice={notice}>
      <Form
        fields={FIELDS}
        values={Object.fromEntries(FIELDS.map(({ name }) => [name, values[name]]))}
        onChange={(name, value) => void change(name, value)}
        action={{ label: t('Done'), run: back }}
      />
    </Frame>
  );
}
