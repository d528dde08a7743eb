import { msg, refuse, t, type Result } from '@parlour/engine';
import { messageOf, printable } from '@parlour/engine/internal';
import { Box, Text } from 'ink';
import { useState, type ReactElement } from 'react';
import { completePath } from '../input/complete-path.ts';
import { useKeys } from '../input/use-keys.ts';
import { useLine } from '../input/use-line.ts';
import { useRoom } from '../layout.ts';
import { useTheme } from '../theme.ts';
import { Frame } from './frame.tsx';
import { LineText } from './line-text.tsx';
import { Confirm, type Question } from './question.tsx';
import { refusal, type Notice } from './status.tsx';

/** Asks a question that only `y` agrees to, so that a doubled Enter cannot. */
export type AskToConfirm = (text: string) => Promise<boolean>;

interface AskProps {
  readonly title: string;
  /** What to type or paste. */
  readonly request: string;
  /** What Enter does, in a word. */
  readonly action: string;
  readonly initial?: string;
  /** Whether the answer may be a path, which Tab completes. It may unless this says not. */
  readonly takesPath?: boolean;
  /** Acts on the answer. It may leave the screen, or give a sentence to show. */
  readonly onSubmit: (text: string, confirm: AskToConfirm) => Promise<Result<string | undefined>>;
}

const LONGEST_LINE = 10_000;
const MOST_NAMES_SHOWN = 50;

/** A screen that asks for one piece of text, such as a path. A paste too big for one line is submitted whole. */
export function AskScreen(props: AskProps): ReactElement {
  const { title, request, action, initial = '', takesPath = true, onSubmit } = props;
  const { text: tones } = useTheme();
  const width = Math.min(76, useRoom().columns);
  const [text, setText] = useState(initial);
  const [notice, setNotice] = useState<Notice>();
  const [busy, setBusy] = useState(false);
  const [question, setQuestion] = useState<Question & { readonly onNo: () => void }>();

  const confirm: AskToConfirm = (asked) =>
    new Promise((resolve) =>
      setQuestion({ text: asked, onYes: () => resolve(true), onNo: () => resolve(false) }),
    );
  const closeQuestion = (): void => {
    setQuestion(undefined);
    // A question is closed before its answer is acted on, so a yes must get in first.
    if (question) queueMicrotask(question.onNo);
  };
  const submit = async (answer: string): Promise<void> => {
    if (busy || answer.trim() === '') return;
    setBusy(true);
    const result = await onSubmit(answer.trim(), confirm).catch((error: unknown) =>
      refuse('failed', printable(messageOf(error))),
    );
    setBusy(false);
    setNotice(result.ok ? { text: result.value ?? '', tone: 'good' } : refusal(result.error.message));
  };
  const change = (typed: string): void => {
    setText(typed);
    setNotice(undefined);
  };
  const line = useLine(text, change, { limit: LONGEST_LINE });
  const { onCharacter, onPaste } = line;
  const complete = (): void => {
    const { text: completed, names } = completePath(line.before);
    line.setBefore(completed);
    if (names.length === 0) setNotice({ text: t('No file begins like that.'), tone: 'muted' });
    if (names.length > 1) setNotice({ text: names.slice(0, MOST_NAMES_SHOWN).join('  '), tone: 'muted' });
  };
  useKeys(
    [
      { keys: ['enter'], label: action, run: () => void submit(text) },
      { keys: ['ctrl+u'], label: msg('clear'), run: () => change('') },
      takesPath && { keys: ['tab'], label: msg('complete'), run: complete },
      ...line.bindings,
    ],
    {
      rank: 'typing',
      onCharacter,
      onPaste: (pasted) =>
        pasted.trim().includes('\n') || pasted.length > LONGEST_LINE ? void submit(pasted) : onPaste(pasted),
    },
  );

  const waiting: Notice = question
    ? { text: question.text, tone: 'warm' }
    : { text: t('Working…'), tone: 'muted' };
  return (
    <Frame title={title} help={[request]} notice={busy ? waiting : notice}>
      {question && <Confirm question={question} onClose={closeQuestion} />}
      <Box width={width} paddingX={2}>
        <Text>{request}</Text>
      </Box>
      <Box width={width} paddingX={1} borderStyle="round" borderColor={tones.accent.color}>
        <LineText line={line} columns={width - 4} />
      </Box>
    </Frame>
  );
}
