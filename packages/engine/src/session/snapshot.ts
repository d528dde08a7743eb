import type { Game, Seat, Shape, Status, Viewer, Voice } from '../core/game.ts';
import type { ClockState } from '../match/clock.ts';
import { t } from '../core/message.ts';
import type { LogEntry } from './log.ts';
import { sentenceOf, summariseOutcome, type Summary } from './narration.ts';
import { createVoice, playerNames, soleSeat, type Player } from './players.ts';

/**
 * What a table is waiting for.
 *
 * - `turn`: a person's move.
 * - `thinking`: the computer's move.
 * - `waiting`: the move of a person at another device.
 * - `paused`: `resume()`, before the computer may move.
 * - `failed`: `resume()`, to ask again a computer that could not move.
 * - `turn-over`: `proceed()`, once the mover at a shared screen has seen the result.
 * - `hand-over`: `proceed()`, once the next person has the screen. No secret is in view.
 * - `over`: nothing, though undo may still be possible.
 */
export type Phase =
  | 'turn'
  | 'thinking'
  | 'waiting'
  | 'paused'
  | 'failed'
  | 'turn-over'
  | 'hand-over'
  | 'over';

/** Whether a game was played with help. */
export interface Assistance {
  readonly hint: boolean;
  readonly undo: boolean;
}

/** All that a screen may show, as plain data. It holds nothing that its viewer must not know. */
export interface Snapshot<T extends Shape = Shape> {
  readonly phase: Phase;
  readonly status: Status;
  /** The seat to move, until the game is over. */
  readonly turn: Seat | undefined;
  /** How many moves have been made. */
  readonly ply: number;
  readonly viewer: Viewer;
  readonly view: T['view'];
  /** The legal moves during a person's turn, and none at other times. */
  readonly moves: readonly T['move'][];
  readonly log: readonly LogEntry<T>[];
  readonly players: readonly Player[];
  /** What to call each seat. */
  readonly names: readonly string[];
  /** What is happening or wanted now, as a sentence or two. */
  readonly message: string;
  readonly summary: Summary | undefined;
  readonly assisted: Assistance;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly canResign: boolean;
  /** Set while a watcher of a live game has stepped back to an earlier position. */
  readonly isEarlier?: true;
}

/** A {@link Snapshot} with what follows from the seats that this device holds, and from the clocks. */
export interface TableSnapshot<T extends Shape = Shape> extends Snapshot<T> {
  /** Both seats at a shared screen; one against the computer or a distant friend; none for a watcher. */
  readonly held: readonly Seat[];
  /** The latest moves in words, for a status line. */
  readonly news: readonly string[];
  /** Whether this table ever gives advice. A live game does not. */
  readonly allowsAids: boolean;
  /** Set where no move is ever taken back, though the game allows it, as in an event. */
  readonly forbidsUndo?: true;
  readonly clock: ClockState | undefined;
  /** Why the computer could not move, or gave the game up. */
  readonly failure?: string | undefined;
}

/** What a table knows. {@link snapshotOf} works out the rest. */
export type TableFacts<T extends Shape = Shape> = Omit<
  TableSnapshot<T>,
  'turn' | 'ply' | 'moves' | 'names' | 'message' | 'summary' | 'news' | 'canResign'
>;

function messageAt(game: Game, facts: TableFacts, turn: Seat, voice: Voice): string {
  const { phase, view, players, held, failure = '' } = facts;
  const name = playerNames(game, players, held)[turn] ?? '';
  switch (phase) {
    case 'thinking':
      return voice.say(turn, 'You are thinking.', '{Name} is thinking.');
    case 'waiting':
      return voice.say(turn, 'Waiting for your move.', "Waiting for {name}'s move.");
    case 'paused':
      return t('Paused.');
    case 'failed':
      return `${voice.say(turn, 'You could not move.', '{Name} could not move.')} ${failure}`;
    case 'turn-over':
      return voice.say(turn, 'It is your turn next.', "It is {name}'s turn next.");
    case 'hand-over':
      return t('Hand the screen to {name}.', { name });
    default:
      return soleSeat(players, held) === undefined
        ? t('{name}: {instruction}', { name, instruction: game.instruct(view) })
        : game.instruct(view);
  }
}

/** Makes a snapshot from one viewer's facts, so that local and remote tables use the same words. */
export function snapshotOf<T extends Shape>(game: Game<T>, facts: TableFacts<T>): TableSnapshot<T> {
  const { phase, status, viewer, view, log, players, held, assisted, canUndo, canRedo, allowsAids, clock } =
    facts;
  const voice = createVoice(game, players, held);
  const summary = status.over ? summariseOutcome(game, players, status, held, view) : undefined;
  const turn = status.over ? undefined : status.turn;
  const lastSentence = log.findLast(({ sentences }) => sentences.length > 0)?.sentences.slice(-1) ?? [];
  const name = status.over && playerNames(game, players, held)[status.resigned ?? -1];
  const reason = facts.failure;
  const forfeit = name && reason ? t('{name} forfeits. {reason}', { name, reason }) : undefined;
  return {
    ...{ phase, status, turn, viewer, view, log, players, held, summary },
    ...{ assisted, canUndo, canRedo, allowsAids, clock },
    ...(reason !== undefined && { failure: reason }),
    ply: log.length,
    moves: phase === 'turn' ? game.moves(view) : [],
    names: playerNames(game, players, held),
    message: forfeit ?? (summary ? sentenceOf(summary) : messageAt(game, facts, turn ?? 0, voice)),
    news:
      game.recap?.(
        log.map(({ events }) => events),
        voice,
      ) ?? lastSentence,
    canResign: !status.over && held.length > 0,
  };
}
