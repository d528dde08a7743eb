import { msg, t, type OptionSpec, type OptionValue, type OptionValues } from '@parlour/engine';
import { Box, Text } from 'ink';
import { useState, type ReactElement } from 'react';
import { editing } from '../input/editing.ts';
import { useKeys } from '../input/use-keys.ts';
import { useLine, type Line } from '../input/use-line.ts';
import { clamp, useRoom } from '../layout.ts';
import { fit, tail, widest } from '../text.ts';
import { useTheme } from '../theme.ts';
import { LineText, onOneRow } from './line-text.tsx';
import { Row, verticalKeys } from './list.tsx';

/** One line of a form, described as a game describes its options. */
export type Field = OptionSpec & {
  readonly name: string;
  readonly placeholder?: string;
  /** Set on text that may be long and pasted as several lines, such as a game's record. */
  readonly multiline?: boolean;
};

interface FormProps {
  readonly fields: readonly Field[];
  readonly values: OptionValues;
  readonly onChange: (name: string, value: OptionValue) => void;
  /** What Enter does, from any line. It has the first line to itself. */
  readonly action: { readonly label: string; readonly run: () => void };
}

const LABEL_COLUMNS = 20;
const VALUE_COLUMNS = 30;
const LONGEST_TEXT = 200;
const LONGEST_MULTILINE = 20_000;

function stepped(field: Field, value: OptionValue, step: number): OptionValue {
  switch (field.kind) {
    case 'toggle':
      return !value;
    case 'integer':
      return clamp(Number(value) + step, field.min, field.max);
    case 'choice':
      return field.choices.at((field.choices.indexOf(String(value)) + step) % field.choices.length) ?? value;
    case 'text':
      return value;
  }
}

function Value({
  field,
  value,
  focused,
  line,
}: {
  field: Field;
  value: OptionValue;
  focused: boolean;
  line: Line;
}): ReactElement {
  const { text } = useTheme();
  if (field.kind !== 'text') {
    const label = field.kind === 'choice' ? field.labels?.[String(value)] : undefined;
    const shown = field.kind === 'toggle' ? t(value ? 'on' : 'off') : t(label ?? String(value));
    return <Text>{focused ? `‹ ${shown} ›` : `  ${shown}`}</Text>;
  }
  return (
    <Text>
      {'  '}
      {focused ? (
        <LineText line={line} columns={VALUE_COLUMNS - 2} />
      ) : (
        tail(onOneRow(String(value)), VALUE_COLUMNS - 3)
      )}
      {!focused && value === '' && <Text {...text.muted}>{field.placeholder && t(field.placeholder)}</Text>}
    </Text>
  );
}

/** Lines of choices, numbers and text, with the help for the selected one below. */
export function Form({ fields, values, onChange, action }: FormProps): ReactElement {
  const { text } = useTheme();
  const room = useRoom();
  const [line, setLine] = useState(0);
  const [digits, setDigits] = useState('');
  const field = fields[line - 1];
  const valueOf = ({ name, default: fallback }: Field): OptionValue => values[name] ?? fallback;
  const select = (index: number): void => {
    setLine(index);
    setDigits('');
  };
  const step = (which: Field, by: number): void => {
    onChange(which.name, stepped(which, valueOf(which), by));
    setDigits('');
  };
  const typeDigits = (now: string): void => {
    if (field?.kind !== 'integer' || !/^\d*$/.test(now)) return;
    setDigits(now);
    onChange(field.name, now === '' ? field.default : Number(now));
  };

  const isText = field?.kind === 'text';
  const multiline = field?.multiline;
  const typed = useLine(isText ? String(valueOf(field)) : '', (now) => field && onChange(field.name, now), {
    limit: multiline ? LONGEST_MULTILINE : LONGEST_TEXT,
    name: field?.name,
    multiline,
  });
  const number = editing(digits, typeDigits, 4);
  const { onCharacter, onPaste } = isText ? typed : number;
  useKeys(
    [
      { keys: ['enter'], label: action.label.toLowerCase(), run: action.run },
      ...verticalKeys(msg('select'), line, fields.length, fields.length, select),
      field &&
        !isText && {
          keys: ['right', 'left', ' '],
          caption: '← →',
          label: msg('change'),
          run: (key) => step(field, key === 'left' ? -1 : 1),
        },
      ...(isText ? typed.bindings : number.erasers),
    ],
    { rank: isText ? 'typing' : 'body', onCharacter, onPaste },
  );

  const labelColumns = clamp(
    widest(fields.map(({ label }) => t(label))) + 1,
    LABEL_COLUMNS,
    room.columns - 2 - VALUE_COLUMNS,
  );
  const gap = room.rows >= 2 * fields.length + 5 ? 1 : 0;
  const isWordy = widest(fields.map(({ help }) => t(help))) > room.columns;
  const helpRows = isWordy && room.rows >= fields.length + 5 ? 2 : 1;
  return (
    <Box width={room.columns} flexDirection="column" alignItems="center">
      <Box flexDirection="column" width={2 + labelColumns + VALUE_COLUMNS} gap={gap}>
        <Box marginBottom={1 - gap}>
          <Row selected={line === 0} onClick={action.run}>
            <Text inverse>{` ${action.label} `}</Text>
          </Row>
        </Box>
        {fields.map((each, index) => (
          <Row
            key={each.name}
            selected={each === field}
            onClick={({ x }, button) => {
              select(index + 1);
              const onLeftArrow = each === field && x < labelColumns + 4;
              if (x >= labelColumns) step(each, onLeftArrow || button === 'right' ? -1 : 1);
            }}
          >
            {fit(t(each.label), labelColumns)}
            <Value field={each} value={valueOf(each)} focused={each === field} line={typed} />
          </Row>
        ))}
      </Box>
      <Box height={helpRows + 1} paddingTop={1} overflowY="hidden">
        <Text {...text.muted} wrap={helpRows > 1 ? 'wrap' : 'truncate'}>
          {field?.help && t(field.help)}
        </Text>
      </Box>
    </Box>
  );
}
