import { createRandom, deriveSeed, ok, type Result } from '@parlour/engine';
import {
  FleetDraft,
  fleetOf,
  parsePlacement,
  parseSquare,
  SIZE,
  squareName,
} from '@parlour/engine/battleship';
import type { Battleship, Direction, Square } from '@parlour/engine/battleship';
import { Box, Text } from 'ink';
import { useState, type ReactElement } from 'react';
import type { Play } from '../../play/game-screen.ts';
import { PlayFrame } from '../../play/play-frame.tsx';
import { gridSize, LABEL_COLUMNS } from '../../ui/drawing/grid.ts';
import { useCursor } from '../../ui/hooks/use-cursor.ts';
import { useKeys } from '../../ui/input/use-keys.ts';
import { useRoom } from '../../ui/layout.ts';
import { shorten } from '../../ui/text.ts';
import { useTheme } from '../../ui/theme.ts';
import { Row } from '../../ui/widgets/list.tsx';
import { addShip, looksOf, SeaPicture, useSeaGrid } from './sea.tsx';

function dropTyped(draft: FleetDraft, text: string): Result<FleetDraft> {
  const square = parseSquare(text);
  if (square !== undefined) return draft.drop(square);
  const placement = parsePlacement(text);
  return placement.ok ? draft.drop(placement.value.stern, placement.value.direction) : placement;
}

function pointing(draft: FleetDraft, direction: Direction): FleetDraft {
  return draft.direction === direction ? draft : pointing(draft.turnHeld(), direction);
}

function Shipyard({ draft, onPick }: { draft: FleetDraft; onPick: (slot: number) => void }): ReactElement {
  const { text } = useTheme();
  const fleet = fleetOf(draft.options);
  const gap = useRoom().rows > 2 * fleet.length + 2 ? 1 : 0;
  return (
    <Box flexDirection="column" width={31} paddingTop={2} gap={gap}>
      {fleet.map(({ name, length }, slot) => {
        const ship = draft.slots[slot];
        return (
          <Row key={slot} selected={slot === draft.held} onClick={() => onPick(slot)}>
            {name.padEnd(11)}
            {'■'.repeat(length).padEnd(7)}
            <Text {...text.good}>{ship && `${squareName(ship.stern)} ${ship.direction}`}</Text>
          </Row>
        );
      })}
    </Box>
  );
}

/** Arranges a fleet. The match hears of it only when the person is ready. */
export function Placing({ play }: { readonly play: Play<Battleship> }): ReactElement {
  const { session, snapshot, say, report } = play;
  const [draft, setDraft] = useState(() => FleetDraft.start(snapshot.view));
  const [shuffles, setShuffles] = useState(0);
  const cursor = useCursor(SIZE, 0);
  const width = gridSize(useSeaGrid()).columns;
  const { heldKind, moves } = draft;

  const apply = (next: Result<FleetDraft>): Result<FleetDraft> => {
    if (next.ok) setDraft(next.value);
    report(next);
    return next;
  };
  const shuffle = (): Result<FleetDraft> => {
    setShuffles(shuffles + 1);
    // It follows the game's seed, so that a seeded game repeats.
    return apply(ok(draft.shuffle(createRandom(deriveSeed(session.match.prompt().seed, shuffles, 1)))));
  };
  const pickUp = (slot: number): void => {
    cursor.moveTo(draft.slots[slot]?.stern ?? cursor.square);
    apply(ok(draft.pickUp(slot)));
  };
  const turn = (square: Square): void => {
    const slot = draft.slotAt(square);
    apply(ok(heldKind || slot === undefined ? draft.turnHeld() : draft.turnPlaced(slot)));
  };
  const touch = (square: Square, button: 'left' | 'right' = 'left'): void => {
    const slot = draft.slotAt(square);
    cursor.moveTo(square);
    if (button === 'right') turn(square);
    else if (heldKind || slot === undefined) apply(draft.drop(square));
    else pickUp(slot);
  };
  const advise = async (): Promise<void> => {
    const prompt = session.consult();
    // This module builds tables as it loads, which would delay the first frame.
    const { placingHint } = await import('@parlour/ai/battleship');
    const hint = prompt.ok ? placingHint(draft, prompt.value.seed) : undefined;
    if (!hint || session.snapshot().ply !== snapshot.ply) return;
    setDraft((current) => pointing(current, hint.ship.direction));
    cursor.moveTo(hint.ship.stern);
    say({ text: hint.text, tone: 'good' });
  };
  const lastPlaced = draft.slots.findLastIndex((ship) => ship !== undefined);
  useKeys([
    cursor.arrows,
    moves && { keys: ['enter'], label: 'ready', run: () => report(session.play(...moves)) },
    heldKind
      ? { keys: ['enter', ' '], label: 'place', run: () => touch(cursor.square) }
      : { keys: [' '], caption: 'space', label: 'pick up', run: () => touch(cursor.square) },
    { keys: ['r'], label: 'rotate', run: () => turn(cursor.square) },
    { keys: ['z'], label: 'random', run: () => void shuffle() },
    lastPlaced >= draft.fixed && {
      keys: ['u', 'backspace'],
      label: 'take back',
      run: () => pickUp(lastPlaced),
    },
    heldKind && { keys: ['t'], label: 'hint', run: () => void advise() },
  ]);

  const looks = looksOf({ ships: draft.ships, shots: [] });
  const preview = draft.preview(cursor.square);
  if (preview) addShip(looks, preview.ship, preview.legal ? 'held' : 'blocked');
  const shared = snapshot.players.every(({ kind }) => kind === 'person');
  const prompt = heldKind
    ? `Place your ${heldKind.name} (${heldKind.length}): its stern goes on the cursor.`
    : 'Your fleet is placed. Press Enter when you are ready.';
  return (
    <PlayFrame play={play} prompt={prompt} onEntry={(text) => apply(dropTyped(draft, text))}>
      <Box gap={4}>
        <Box flexDirection="column">
          <Box paddingLeft={LABEL_COLUMNS}>
            <Text bold>
              {shared
                ? `${shorten(snapshot.names[snapshot.view.turn] ?? '', width - 13)}'s fleet`
                : 'Your fleet'}
            </Text>
          </Box>
          <SeaPicture looks={looks} cursor={cursor.square} onSquare={touch} />
        </Box>
        <Shipyard draft={draft} onPick={pickUp} />
      </Box>
    </PlayFrame>
  );
}
