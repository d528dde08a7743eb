import { msg, t } from '@parlour/engine';
import { Box, Text } from 'ink';
import { useLayoutEffect, useSyncExternalStore, type ReactElement, type ReactNode } from 'react';
import { MAX_PASTE_LENGTH } from '../../terminal/decoder.ts';
import { ACTIONS } from '../input/actions.ts';
import type { KeyHint } from '../input/controls.ts';
import { useKeys } from '../input/use-keys.ts';
import { clamp, useRoom } from '../layout.ts';
import { useIsActive, useNavigation } from '../navigation.ts';
import { useServices, useSettings } from '../services.ts';
import { fit, widest } from '../text.ts';
import { useTheme } from '../theme.ts';
import { Footer } from './footer.tsx';
import { Reader } from './reader.tsx';
import { Status, type StatusProps } from './status.tsx';

const EVERYWHERE: readonly Omit<KeyHint, 'key'>[] = [
  { caption: 'ctrl+c', label: msg('quit') },
  ...(process.platform === 'win32' ? [] : [{ caption: 'ctrl+z', label: msg('suspend') }]),
  { caption: 'ctrl+l', label: msg('redraw') },
];
const CAPTION_COLUMNS = 7;
const LABEL_COLUMNS = 15;

interface HelpProps {
  readonly paragraphs: readonly string[];
  readonly hints: readonly KeyHint[];
}

/** A screen's rules or purpose, and all its keys. */
function HelpScreen({ paragraphs, hints }: HelpProps): ReactElement {
  const { text } = useTheme();
  const keys = [...hints, ...EVERYWHERE.map(({ caption, label }) => ({ caption, label: t(label) }))];
  const captionColumns = Math.max(CAPTION_COLUMNS, widest(keys.map(({ caption }) => caption)) + 1);
  const labelColumns = Math.max(LABEL_COLUMNS, widest(keys.map(({ label }) => label)) + 1);
  const across = clamp(Math.floor(useRoom().columns / (captionColumns + labelColumns)), 1, 3);
  const rows = Math.ceil(keys.length / across);
  const table = Array.from({ length: rows }, (_, row) =>
    keys
      .filter((_, index) => index % rows === row)
      .map(({ caption, label }, column) => (
        <Text key={column}>
          <Text {...text.accent} bold>
            {fit(caption, captionColumns)}
          </Text>
          {fit(label, labelColumns)}
        </Text>
      )),
  );
  return <Reader paragraphs={paragraphs} after={table} />;
}

export interface FrameProps extends StatusProps {
  readonly title: string;
  readonly subtitle?: string;
  /** Stays at the right of the title bar, whatever else it shows. */
  readonly corner?: ReactNode;
  /** A standing problem, which takes the title's place. */
  readonly warning?: string;
  /** The paragraphs that `?` shows above the keys. With none, there is no help key. */
  readonly help?: readonly string[];
  /** Set on the menu, which has nothing to go back to. */
  readonly root?: boolean;
  /** Leaves the mouse to the terminal, so that text can be selected. */
  readonly selectable?: boolean;
  readonly children?: ReactNode;
}

function pasteTooLong(): string {
  return t('That paste is longer than the limit of {millions} million characters.', {
    millions: MAX_PASTE_LENGTH / 1e6,
  });
}

function Header({ title, subtitle, ...props }: FrameProps): ReactElement {
  const { banner } = useServices();
  const warning = useSyncExternalStore(banner.subscribe, banner.snapshot) ?? props.warning;
  const { text } = useTheme();
  if (warning !== undefined) {
    return (
      <Text {...text.warm} inverse wrap="truncate">
        {warning}
      </Text>
    );
  }
  return (
    <Box justifyContent="space-between" gap={2}>
      <Box flexShrink={0}>
        <Text {...text.accent} bold>
          {title}
        </Text>
      </Box>
      <Text {...text.muted} wrap="truncate">
        {subtitle}
      </Text>
    </Box>
  );
}

/** What every screen is drawn in: a title, a body of the size that `useRoom` gives, messages and the keys. */
export function Frame(props: FrameProps): ReactElement {
  const { title, help, root = false, selectable = false, children } = props;
  const { terminal, controls, quit } = useServices();
  const { push, back } = useNavigation();
  const room = useRoom();
  const active = useIsActive();
  const mouse = useSettings().mouse && !selectable;
  useLayoutEffect(() => {
    if (active) terminal.reportMouse(mouse);
  }, [terminal, active, mouse]);

  const show = (heading: string, body: ReactElement): void => push(<Frame title={heading}>{body}</Frame>);
  useKeys(
    [
      !root && { keys: ['escape'], label: msg('back'), run: back },
      { ...ACTIONS.quit, run: quit },
      help && {
        ...ACTIONS.help,
        run: () =>
          show(
            t('{title}: help', { title: title || 'Parlour' }),
            <HelpScreen paragraphs={help} hints={controls.hints()} />,
          ),
      },
    ],
    { rank: 'frame', onPasteTooLong: () => show(title, <Reader paragraphs={[pasteTooLong()]} />) },
  );

  return (
    <Box flexDirection="column" flexGrow={1} paddingX={1}>
      <Box height={1} marginBottom={room.margin}>
        <Box flexDirection="column" flexGrow={1} flexBasis={0} overflowX="hidden">
          <Header {...props} />
        </Box>
        {props.corner && <Box flexShrink={0}>{props.corner}</Box>}
      </Box>
      <Box
        height={room.rows}
        flexShrink={0}
        flexDirection="column"
        alignItems="center"
        justifyContent="center"
      >
        {children}
      </Box>
      <Status {...props} />
      <Footer />
    </Box>
  );
}
