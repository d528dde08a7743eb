import type { AnalysisSnapshot, EngineSnapshot, TreeMove, TreeRow } from '@parlour/ai/othello/study';
import { t } from '@parlour/engine';
import { commaList } from '@parlour/engine/internal';
import { countDiscs, squareName, type Square } from '@parlour/engine/othello';
import { colourName, COLOURS } from '@parlour/engine/othello/internal';
import type { Annotations, Path } from '@parlour/engine/othello/study';
import { describeMark, treeAt } from '@parlour/engine/othello/study/internal';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { Clickable } from '../../../ui/input/clickable.tsx';
import type { Size } from '../../../ui/layout.ts';
import { shorten, wrap } from '../../../ui/text.ts';
import { useTheme } from '../../../ui/theme.ts';
import { inView } from '../../../ui/widgets/list.tsx';
import { markedScore } from '../plain-board.ts';
import { DiscChip } from '../scene.tsx';

/** Each side's discs, with the side to move in bold. */
export function Discs({ state: { position, legal } }: { readonly state: AnalysisSnapshot }): ReactElement {
  const { text } = useTheme();
  const discs = countDiscs(position);
  return (
    <Box gap={2} flexShrink={0}>
      {COLOURS.map((side) => (
        <Box key={side} gap={1}>
          <DiscChip side={side} />
          <Text {...(side === position.turn && legal.length > 0 ? { bold: true } : text.muted)}>
            {t(colourName(side))} {discs[side]}
          </Text>
        </Box>
      ))}
    </Box>
  );
}

interface EngineLinesProps {
  readonly engine: EngineSnapshot;
  readonly size: Size;
  readonly onPlay: (move: Square) => void;
}

/** What the position is worth, and the best few lines. It keeps its height, so that nothing below it moves. */
export function EngineLines({ engine, size, onPlay }: EngineLinesProps): ReactElement {
  const { text } = useTheme();
  const { status, statusText, valueText, lines } = engine;
  const fitting = Math.floor((size.columns - 4) / 3);
  return (
    <Box flexDirection="column" height={size.rows} flexShrink={0}>
      <Text wrap="truncate">
        {valueText && <Text bold>{valueText} </Text>}
        <Text {...text.muted}>
          {valueText && '· '}
          {status === 'failed' ? t('The engine stopped') : statusText}
          {status === 'thinking' && '…'}
        </Text>
      </Text>
      {lines.slice(0, size.rows - 1).map(({ move, variation, ...line }) => (
        <Clickable key={move} onClick={() => onPlay(move)}>
          <Text wrap="truncate">
            <Text {...text[line.exact ? 'good' : 'accent']}>{markedScore(line).padStart(4)}</Text>{' '}
            {variation.slice(0, fitting).map(squareName).join(' ')}
          </Text>
        </Clickable>
      ))}
    </Box>
  );
}

interface Word {
  readonly text: string;
  readonly move: TreeMove;
}

interface TextLine {
  readonly indent: string;
  readonly isMain: boolean;
  readonly words: Word[];
}

const DEEPEST_INDENT = 5;

const wordsOn = ({ name, commentBefore, comment }: Annotations): string[] =>
  [name, commentBefore, comment].flatMap((text) => text ?? []);

/** Breaks rows into lines. Each line starts with the number of its first move, and `*` marks a comment. */
function linesOf(rows: readonly TreeRow[], columns: number): TextLine[] {
  return rows.flatMap(({ depth, isBranch, moves }) => {
    const lines: TextLine[] = [];
    let used = Infinity;
    for (const move of moves) {
      const text = `${squareName(move.move)}${move.signs}${wordsOn(move).length > 0 ? '*' : ''}${move.isFolded ? '…' : ''}`;
      if (used + 1 + text.length > columns) {
        const lead = isBranch && lines.length === 0 ? '└' : ' ';
        const margin = depth === 0 ? '' : lead.padStart(2 * Math.min(depth, DEEPEST_INDENT));
        const indent = `${margin}${String(move.path.length).padStart(2)}.`;
        lines.push({ indent, isMain: depth === 0, words: [] });
        used = indent.length;
      }
      lines.at(-1)?.words.push({ text, move });
      used += 1 + text.length;
    }
    return lines;
  });
}

interface TreeProps {
  readonly state: AnalysisSnapshot;
  readonly size: Size;
  readonly onChoose: (path: Path) => void;
}

/** The moves with their variations, and under them the position's comment and marks. */
export function TreeView({ state, size, onChoose }: TreeProps): ReactElement {
  const { text } = useTheme();
  const lines = linesOf(state.rows, size.columns);
  const said = [...wordsOn(treeAt(state.tree, state.path) ?? {}), commaList(state.marks.map(describeMark))];
  const whole = said.filter(Boolean).flatMap((each) => wrap(each, size.columns));
  const room = Math.max(Math.floor(size.rows / 2), size.rows - lines.length);
  const comment =
    whole.length > room
      ? [...whole.slice(0, room - 1), shorten(whole.slice(room - 1).join(' ') + '…', size.columns)]
      : whole;
  const current = lines.findIndex(({ words }) => words.some(({ move }) => move.isCurrent));
  return (
    <Box flexDirection="column" height={size.rows} flexShrink={0}>
      {lines.length === 0 && <Text {...text.muted}>{t('Type or click a move.')}</Text>}
      {inView(lines, current, size.rows - comment.length).map(([{ indent, isMain, words }, index]) => (
        <Clickable
          key={index}
          flexShrink={0}
          onClick={({ x }) => onChoose(wordAt(words, x - indent.length)?.move.path ?? state.path)}
        >
          <Text>
            <Text {...text.muted}>{indent}</Text>
            {words.map(({ text: word, move }) => (
              <Text key={move.path.length}>
                {move.isCurrent ? '►' : ' '}
                <Text {...(move.isCurrent ? text.warm : !isMain && text.accent)} bold={move.isCurrent}>
                  {word}
                </Text>
              </Text>
            ))}
          </Text>
        </Clickable>
      ))}
      {comment.length > 0 && <Text {...text.warm}>{comment.join('\n')}</Text>}
    </Box>
  );
}

function wordAt(words: readonly Word[], column: number): Word | undefined {
  let end = 0;
  return words.find(({ text }) => (end += 1 + text.length) > column);
}
