import type { Summary } from '@parlour/engine';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { useRoom } from '../layout.ts';
import { shorten, wrap } from '../text.ts';
import { useTheme, type Tone } from '../theme.ts';

interface CardProps {
  readonly heading: string;
  readonly lines: readonly string[];
  readonly tone: Tone;
  readonly width: number;
}

/** A message in a box. */
export function Card({ heading, lines, tone, width: wanted }: CardProps): ReactElement {
  const width = Math.min(wanted, useRoom().columns);
  const { text } = useTheme();
  const inside = width - 4;
  return (
    <Box
      borderStyle="round"
      borderColor={text[tone].color}
      width={width}
      flexShrink={0}
      flexDirection="column"
      alignItems="center"
    >
      {wrap(heading, inside).map((line, index) => (
        <Text key={`heading ${index}`} {...text[tone]} bold>
          {shorten(line, inside)}
        </Text>
      ))}
      {lines
        .flatMap((line) => wrap(line, inside))
        .map((line, index) => (
          <Text key={index}>{line || ' '}</Text>
        ))}
    </Box>
  );
}

export function toneOf({ verdict }: Pick<Summary, 'verdict'>): Tone {
  return verdict === 'win' ? 'good' : verdict === 'loss' ? 'bad' : 'warm';
}

/** Announces how a game ended. */
export function ResultCard({ summary, width }: { summary: Summary; width: number }): ReactElement {
  return <Card heading={summary.headline} lines={[summary.detail]} tone={toneOf(summary)} width={width} />;
}
