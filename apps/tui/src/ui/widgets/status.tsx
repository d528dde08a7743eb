import { Box, Text } from 'ink';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { useRoom } from '../layout.ts';
import { useIsActive } from '../navigation.ts';
import { useSettings } from '../services.ts';
import { shorten, wrap } from '../text.ts';
import { useTheme, type Tone } from '../theme.ts';

/** An answer to what the person has just done, such as a refusal or a hint. */
export interface Notice {
  readonly text: string;
  readonly tone: Tone;
}

export interface StatusProps {
  /** What has happened lately, oldest first. The last two lines are shown. */
  readonly news?: readonly string[];
  /** Takes the place of the news. */
  readonly notice?: Notice;
  /** One line that says what is wanted now. */
  readonly prompt?: ReactNode;
}

export function refusal(text: string): Notice {
  return { text, tone: 'bad' };
}

/** The messages between a screen's body and its footer. */
export function Status({ news = [], notice, prompt }: StatusProps): ReactElement {
  const { text } = useTheme();
  const { columns, statusRows: height, margin } = useRoom();
  // A long notice takes the prompt's row too, and in the shortest window the footer's.
  const noticeLines = notice ? wrap(notice.text.slice(0, 4 * columns), columns) : [];
  const showsPrompt = Boolean(prompt) && noticeLines.length < height;
  const rows = notice && height === 1 ? 2 : height - Number(showsPrompt);
  const lines = notice
    ? [...noticeLines.slice(0, rows - 1), noticeLines.slice(rows - 1).join(' ')].filter(Boolean)
    : news.slice(Math.max(0, news.length - Math.min(2, rows)));
  return (
    <Box
      minHeight={height}
      flexShrink={0}
      marginBottom={margin}
      flexDirection="column"
      alignItems="center"
      justifyContent="flex-end"
    >
      {lines.map((line, index) => (
        <Text key={index} {...text[notice?.tone ?? 'muted']}>
          {shorten(line, columns)}
        </Text>
      ))}
      {showsPrompt && <Text wrap="truncate-start">{prompt}</Text>}
    </Box>
  );
}

const FRAMES = ['•  ', '•• ', '•••', ' ••', '  •', '   '];
const FRAME_MS = 180;

/** Three columns that show work going on. They stand still when animation is off. */
export function Spinner(): ReactElement {
  const { text } = useTheme();
  const active = useIsActive();
  const moving = useSettings().animation && active;
  const [frame, setFrame] = useState(2);
  useEffect(() => {
    const timer = moving
      ? setInterval(() => setFrame((last) => (last + 1) % FRAMES.length), FRAME_MS)
      : undefined;
    return () => clearInterval(timer);
  }, [moving]);
  return <Text {...text.accent}>{FRAMES[frame]}</Text>;
}
