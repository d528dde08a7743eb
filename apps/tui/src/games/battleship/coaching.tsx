import type { BattleshipReview, ReviewedShot } from '@parlour/ai/battleship/internal';
import { msg, t } from '@parlour/engine';
import { playerNames, soleSeat } from '@parlour/engine/internal';
import { squareName, type Battleship } from '@parlour/engine/battleship';
import { Box, Text } from 'ink';
import { useCallback, useState, type ReactElement } from 'react';
import type { FinishedGame } from '../../play/game-screen.ts';
import widthOf from '../../terminal/width.ts';
import { gridSize } from '../../ui/drawing/grid.ts';
import { useStepper } from '../../ui/hooks/use-stepper.ts';
import { useTask, type Task } from '../../ui/hooks/use-task.ts';
import { useKeys } from '../../ui/input/use-keys.ts';
import { useRoom } from '../../ui/layout.ts';
import { useServices } from '../../ui/services.ts';
import { fit } from '../../ui/text.ts';
import { useTheme } from '../../ui/theme.ts';
import { Frame } from '../../ui/widgets/frame.tsx';
import { inView, Row } from '../../ui/widgets/list.tsx';
import { refusal, Spinner } from '../../ui/widgets/status.tsx';
import { addLook, looksOf, SeaPicture, useSeaGrid } from './sea.tsx';

const HELP = [
  msg(
    'Each shot had a chance of hitting, given all that had been announced before it. Beside it is the best shot that there was.',
  ),
  msg('On the sea, the cursor is the shot that was fired, and the other marked square is the best.'),
];
/** The columns that the word for a hit and the bar share. */
const HIT_AND_BAR_COLUMNS = 11;
const LIST_COLUMNS = 35;

/** A review, with the words for its chances. */
interface Coaching extends BattleshipReview {
  readonly formatChance: (chance: number) => string;
}

interface ShotLineProps extends Pick<Coaching, 'formatChance'> {
  readonly shot: ReviewedShot;
  readonly number: number;
  /** Set if there is no room for the bar. */
  readonly isNarrow: boolean;
}

function ShotLine({ shot, number, isNarrow, formatChance }: ShotLineProps): ReactElement {
  const { text } = useTheme();
  const { square, hit, chance, best, bestChance } = shot;
  const word = isNarrow ? 'X' : t('hit');
  const barColumns = Math.max(0, HIT_AND_BAR_COLUMNS - widthOf(word));
  const filled = Math.round(barColumns * (bestChance > 0 ? Math.min(1, chance / bestChance) : 1));
  return (
    <>
      {`${String(number).padStart(3)} ${squareName(square).padEnd(4)}`}
      <Text {...text[hit ? 'good' : 'muted']}>{fit(hit ? word : '', widthOf(word))}</Text>
      {formatChance(chance).padStart(5)}
      {!isNarrow && <Text {...text.accent}> {'■'.repeat(filled)}</Text>}
      {!isNarrow && <Text {...text.faint}>{'·'.repeat(barColumns - filled)}</Text>}
      {` ${squareName(best).padEnd(3)}${formatChance(bestChance).padStart(4)}`}
    </>
  );
}

/** Goes through one player's shots, each beside the best that there was. */
export function CoachingScreen({ match, save }: FinishedGame<Battleship>): ReactElement {
  const { computer } = useServices();
  const { text } = useTheme();
  const room = useRoom();
  const sea = gridSize(useSeaGrid());
  const width = Math.min(LIST_COLUMNS, room.columns - sea.columns - 1);
  const isNarrow = width < LIST_COLUMNS;
  const you = soleSeat(save.seats);
  const [seat, setSeat] = useState(you ?? 0);
  const { value: review, error } = useTask(
    useCallback<Task<Coaching>>(
      async (signal) => ({
        ...(await computer.run('battleship', 'review', { view: match.view(), seat }, { signal })),
        // This module builds tables as it loads, which would delay the first frame.
        formatChance: (await import('@parlour/ai/battleship')).formatChance,
      }),
      [computer, match, seat],
    ),
  );
  const shots = review?.shots ?? [];
  const [index, goTo] = useStepper(shots.length - 1);
  useKeys([{ keys: ['tab'], label: msg('other player'), run: () => setSeat(1 - seat) }], { rank: 'screen' });

  const shot = shots[index];
  const looks = looksOf({ ships: undefined, shots: shots.slice(0, index + 1) });
  if (shot) addLook(looks, shot.best, { focus: 'best' });
  const rows = Math.min(room.rows, Math.max(sea.rows, 15)) - 1;
  return (
    <Frame
      title={t('Battleship: review')}
      subtitle={
        seat === you
          ? t('Your shots')
          : t('Shots by {name}', { name: playerNames(match.game, save.seats)[seat] ?? '' })
      }
      help={HELP.map((line) => t(line))}
      notice={error === undefined ? review && { text: review.text, tone: 'accent' } : refusal(error)}
      prompt={review ? shot?.text : error === undefined && <Spinner />}
    >
      <Box gap={1}>
        <SeaPicture looks={looks} cursor={shot?.square} />
        <Box flexDirection="column" width={width} height={rows + 1}>
          <Text {...text.muted}>
            {' '.repeat(isNarrow ? 5 : 6)}
            {fit(t('Shot', undefined, 'column'), isNarrow ? 5 : 6)}
            {fit(t('Chance', undefined, 'column'), isNarrow ? 7 : 16)}
            {t('Best', undefined, 'column')}
          </Text>
          {inView(shots, index, rows).map(([each, at]) => (
            <Row key={at} selected={at === index} onClick={() => goTo(at)}>
              {review && (
                <ShotLine
                  shot={each}
                  number={at + 1}
                  isNarrow={isNarrow}
                  formatChance={review.formatChance}
                />
              )}
            </Row>
          ))}
        </Box>
      </Box>
    </Frame>
  );
}
