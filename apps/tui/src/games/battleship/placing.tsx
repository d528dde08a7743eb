import { createRandom, msg, ok, t, type Result } from '@parlour/engine';
import { deriveSeed } from '@parlour/engine/internal';
import { FleetDraft, fleetOf, parseSquare, squareName } from '@parlour/engine/battleship';
import { SIZE } from '@parlour/engine/battleship/internal';
import type { Battleship, Direction, Square } from '@parlour/engine/battleship';
import { Box, Text } from 'ink';
import { useState, type ReactElement } from 'react';
import type { Play } from '../../play/game-screen.ts';
import { PlayFrame } from '../../play/play-frame.tsx';
import { gridSize, LABEL_COLUMNS } from '../../ui/drawing/grid.ts';
import { useCursor } from '../../ui/hooks/use-cursor.ts';
import { ACTIONS } from '../../ui/input/actions.ts';
import { useKeys } from '../../ui/input/use-keys.ts';
import { clamp, useRoom, type Size } from '../../ui/layout.ts';
import { useServices } from '../../ui/services.ts';
import { fit, shorten, widest } from '../../ui/text.ts';
import { useTheme } from '../../ui/theme.ts';
import { Row } from '../../ui/widgets/list.tsx';
import { addShip, looksOf, SeaPicture, useSeaGrid } from './sea.tsx';

const MOST_DRAFTS_KEPT = 8;
const SHIPYARD_COLUMNS = 31;
/** The columns that a ship's name and its length share. */
const LENGTH_END = 19;

/** A draft that outlasts the program, though it is not in the saved game until it is ready. */
function useKeptDraft({
  snapshot: { view },
  context,
}: Play<Battleship>): [FleetDraft, (draft: FleetDraft) => void] {
  const { settings } = useServices();
  const owner = `${context.id} ${view.turn}`;
  const [draft, setDraft] = useState(() => {
    const kept = settings.snapshot().fleets[owner];
    return FleetDraft.start(view).restore(Array.isArray(kept) ? kept.map(String) : []);
  });
  const change = (next: FleetDraft): void => {
    setDraft(next);
    if (next.berths.join() === draft.berths.join()) return;
    const others = Object.entries(settings.snapshot().fleets).filter(([each]) => each !== owner);
    void settings.update({
      fleets: { ...Object.fromEntries(others.slice(-MOST_DRAFTS_KEPT)), [owner]: next.berths },
    });
    context.keep();
  };
  return [draft, change];
}

function pointing(draft: FleetDraft, direction: Direction): FleetDraft {
  return draft.direction === direction ? draft : pointing(draft.turnHeld(), direction);
}

interface ShipyardProps {
  readonly draft: FleetDraft;
  readonly size: Size;
  readonly onPick: (slot: number) => void;
}

function Shipyard({ draft, size, onPick }: ShipyardProps): ReactElement {
  const { text } = useTheme();
  const fleet = fleetOf(draft.options);
  const gap = size.rows > 2 * fleet.length + 2 ? 1 : 0;
  const nameColumns = Math.max(11, 1 + widest(fleet.map(({ name }) => t(name))));
  const directions: Readonly<Record<Direction, string>> = {
    left: t('left', undefined, 'direction'),
    right: t('right', undefined, 'direction'),
    up: t('up', undefined, 'direction'),
    down: t('down', undefined, 'direction'),
  };
  const showsLengths = size.columns >= SHIPYARD_COLUMNS;
  return (
    <Box
      flexDirection="column"
      width={size.columns}
      paddingTop={clamp(size.rows - fleet.length, 0, 2)}
      gap={gap}
    >
      {fleet.map(({ name, length }, slot) => {
        const ship = draft.slots[slot];
        return (
          <Row key={slot} selected={slot === draft.held} onClick={() => onPick(slot)}>
            {fit(t(name), nameColumns)}
            {showsLengths && '■'.repeat(length).padEnd(LENGTH_END - nameColumns)}
            <Text {...text.good}>{ship && `${squareName(ship.stern)} ${directions[ship.direction]}`}</Text>
          </Row>
        );
      })}
    </Box>
  );
}

/** Arranges a fleet. The match hears of it only when the person is ready. */
export function Placing({ play }: { readonly play: Play<Battleship> }): ReactElement {
  const { table, snapshot, say, report } = play;
  const [draft, setDraft] = useKeptDraft(play);
  const [lastMoved, setLastMoved] = useState(draft.fixed);
  const [shuffles, setShuffles] = useState(0);
  const cursor = useCursor(SIZE, 0);
  const room = useRoom();
  const { columns: width, rows: seaRows } = gridSize(useSeaGrid());
  const rowsUnder = room.rows - seaRows - 1;
  const isStacked = width + 4 + SHIPYARD_COLUMNS > room.columns && rowsUnder >= fleetOf(draft.options).length;
  const gap = clamp(room.columns - width - SHIPYARD_COLUMNS, 1, 4);
  const shipyard = isStacked
    ? { columns: SHIPYARD_COLUMNS, rows: rowsUnder }
    : { columns: Math.min(SHIPYARD_COLUMNS, room.columns - width - gap), rows: room.rows };
  const { heldKind, moves } = draft;
  const isPartial = heldKind !== undefined && draft.ships.length > draft.fixed;

  const apply = (next: Result<FleetDraft>): Result<FleetDraft> => {
    if (next.ok) {
      const moved = next.value.berths.findIndex((berth, slot) => berth !== draft.berths[slot]);
      if (moved >= 0) setLastMoved(moved);
      setDraft(next.value);
    }
    report(next);
    return next;
  };
  const shuffle = (): Result<FleetDraft> => {
    setShuffles(shuffles + 1);
    // It follows the game's seed, so that a seeded game repeats.
    const random = createRandom(deriveSeed(table.privateSeed(), shuffles, 1));
    return apply(isPartial ? draft.fill(random) : ok(draft.shuffle(random)));
  };
  const enter = (text: string): Result<FleetDraft> => {
    const square = parseSquare(text);
    return apply(heldKind && square !== undefined ? draft.drop(square) : draft.enter(text, lastMoved));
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
    const prompt = table.consult();
    // This module builds tables as it loads, which would delay the first frame.
    const { placingHint } = await import('@parlour/ai/battleship');
    const hint = prompt.ok ? placingHint(draft, prompt.value.seed) : undefined;
    if (!hint || table.snapshot().ply !== snapshot.ply) return;
    setDraft(pointing(draft, hint.ship.direction));
    cursor.moveTo(hint.ship.stern);
    say({ text: hint.text, tone: 'good' });
  };
  const lastPlaced = draft.slots.findLastIndex((ship) => ship !== undefined);
  useKeys([
    cursor.arrows,
    moves && { keys: ['enter'], label: msg('ready'), run: () => report(table.play(...moves)) },
    heldKind
      ? { keys: ['enter', ' '], label: msg('place'), run: () => touch(cursor.square) }
      : { keys: [' '], caption: 'space', label: msg('pick up'), run: () => touch(cursor.square) },
    { ...ACTIONS.rotate, run: () => turn(cursor.square) },
    { ...ACTIONS.shuffle, label: isPartial ? msg('fill in') : msg('random'), run: () => void shuffle() },
    lastPlaced >= draft.fixed && {
      keys: [...ACTIONS.undo.keys, 'backspace'],
      label: msg('take back'),
      run: () => pickUp(lastPlaced),
    },
    heldKind && snapshot.allowsAids && { ...ACTIONS.hint, run: () => void advise() },
  ]);

  const looks = looksOf({ ships: draft.ships, shots: [] });
  const preview = draft.preview(cursor.square);
  if (preview) addShip(looks, preview.ship, preview.legal ? 'held' : 'blocked');
  const shared = snapshot.held.length > 1;
  const prompt = heldKind
    ? t('Place your {ship} ({length}): its stern goes on the cursor.', {
        ship: t(heldKind.name),
        length: heldKind.length,
      })
    : t('Your fleet is placed. Press Enter when you are ready.');
  return (
    <PlayFrame play={play} prompt={prompt} onEntry={enter}>
      <Box flexDirection={isStacked ? 'column' : 'row'} columnGap={gap}>
        <Box flexDirection="column">
          <Box paddingLeft={LABEL_COLUMNS}>
            <Text bold>
              {shared
                ? t("{name}'s fleet", { name: shorten(snapshot.names[snapshot.view.turn] ?? '', width - 13) })
                : t('Your fleet')}
            </Text>
          </Box>
          <SeaPicture looks={looks} cursor={cursor.square} onSquare={touch} />
        </Box>
        <Shipyard draft={draft} size={shipyard} onPick={pickUp} />
      </Box>
    </PlayFrame>
  );
}
