import { msg, Observable, ok, t, type Game, type Match, type Result, type Seat } from '@parlour/engine';
import { playerNames } from '@parlour/engine/internal';
import { savesFor, type OpenGame, type Save } from '@parlour/engine/saves';
import { friendsElsewhere, seatsToSend } from '@parlour/engine/saves/internal';

/** Whom a game's code is for: the friend who plays a seat, or another device of the people here. */
export type Receiver = Seat | 'own-device';

/** One thing that Share can do. `live` leads to an invitation, as a code cannot keep a game's secrets. */
export interface ShareChoice {
  readonly action: Receiver | 'live';
  readonly label: string;
}

/** What Share offers for a game as it stands. */
export interface ShareOffer {
  readonly question: string;
  readonly choices: readonly ShareChoice[];
  /** Whose code to show without asking, if only one is likely to be wanted. */
  readonly usual: Receiver | undefined;
}

/** A game's code, with what to say about it. */
export interface SharedCode {
  readonly title: string;
  readonly code: string;
  readonly about: string;
  /** A warning to give before the code is shown to people who hide things from each other. */
  readonly caution: string | undefined;
}

function holdsSecrets(game: Game, { seats, outcome }: Save): boolean {
  return game.hasSecrets && !outcome && seats.filter(({ kind }) => kind === 'person').length > 1;
}

/** Decides what Share offers. */
export function shareOffer(game: Game, save: Save): ShareOffer {
  const names = playerNames(game, save.seats, save.held);
  const seats = seatsToSend(game, save);
  const friends = seats.map((seat) => ({
    action: seat,
    label: t('Send it to {name}', { name: names[seat] ?? '' }),
  }));
  const ownDevice: ShareChoice = {
    action: 'own-device',
    label: save.held ? t('Carry my seat to another device') : t('Carry it to another device'),
  };
  if (!save.held && holdsSecrets(game, save)) {
    return {
      question: t('A code holds the secrets of both players. To play a friend elsewhere, start a live game.'),
      choices: [{ action: 'live', label: t('Invite a friend to a live game') }, ownDevice],
      usual: undefined,
    };
  }
  return {
    question: save.held
      ? t('Who is the code for?')
      : t('Who will play at another device? Their seat leaves this one.'),
    choices: [...friends, ownDevice],
    usual: seats.length > 1 ? undefined : (seats[0] ?? 'own-device'),
  };
}

/** The code that takes a game to a receiver. */
export function codeFor(game: Game, save: Save, receiver: Receiver): Result<SharedCode> {
  const { encodeForSeat, encodeGame } = savesFor([game]);
  const code = receiver === 'own-device' ? encodeGame(save) : encodeForSeat(save, receiver);
  if (!code.ok) return code;
  const caution = holdsSecrets(game, save)
    ? t('The code holds the secrets of both players, and hides them only from a glance.')
    : undefined;
  if (receiver === 'own-device') {
    const about = t('The code holds the whole game. Open it in a browser, or with "parlour resume CODE".');
    return ok({ title: t('Share this game'), code: code.value, about, caution });
  }
  const name = playerNames(game, save.seats, save.held)[receiver] ?? '';
  const about = save.outcome
    ? t("The game is over here. This ends it at {name}'s device too.", { name })
    : t("This is for {name}'s seat. Send one after each of your turns, and open the one that comes back.", {
        name,
      });
  return ok({ title: t('Send this to {name}', { name }), code: code.value, about, caution });
}

/** Whether another game with the same friend must be a live one. */
export function rematchIsLive(game: Game, save: Save): boolean {
  return game.hasSecrets && friendsElsewhere(save).length > 0;
}

/** How a game in play stands towards a friend at another device. */
export interface SharingState {
  /** The friends who need a code before the game can go on, or before it ends for them. */
  readonly waiting: readonly Seat[];
  /** Whether the game ended here and its last code is still to be shown. That comes before a rematch. */
  readonly owesResult: boolean;
  /** Whether a seat was given away since the last move, perhaps by mistake. */
  readonly canTakeBack: boolean;
  /** What to ask before an undo, as the friend may have the move already. */
  readonly undoQuestion: string | undefined;
}

const UNDO_QUESTION = msg(
  'If you have sent this move, your friend may answer it, and the game will split in two.',
);

/** The seat whose forfeit or last choice ended a match. */
function endedBy({ status, history }: Match): Seat | undefined {
  if (!status.over) return undefined;
  const last = history.findLast((before) => !before.status.over && before.forcedMove() === undefined)?.status;
  return status.resigned ?? status.timedOut ?? (last?.over === false ? last.turn : undefined);
}

/** Shares a game that is being played on this device. */
export class Sharing {
  readonly snapshot: () => SharingState;
  readonly subscribe: (listener: (state: SharingState) => void) => () => void;

  readonly #open: OpenGame;
  readonly #state: Observable<SharingState>;
  /** The match as it stood when a friend's code was last shown. */
  #shownAt: Match | undefined;
  #given: { readonly at: Match; readonly heldBefore: readonly Seat[] } | undefined;

  constructor(open: OpenGame) {
    this.#open = open;
    this.#state = new Observable(this.#current());
    this.snapshot = this.#state.snapshot;
    this.subscribe = this.#state.subscribe;
    open.autosave.subscribe(() => this.#update());
  }

  offer(): ShareOffer {
    return shareOffer(this.#open.session.game, this.#open.autosave.snapshot().save);
  }

  /** Gives the code for a receiver. A friend's seat leaves this device, if it was still here. */
  send(receiver: Receiver): Result<SharedCode> {
    const { session, autosave } = this.#open;
    const code = codeFor(session.game, autosave.snapshot().save, receiver);
    if (!code.ok || receiver === 'own-device') return code;
    const { held } = session.snapshot();
    this.#shownAt = session.match;
    if (held.includes(receiver)) {
      this.#given = { at: session.match, heldBefore: held };
      session.hold(held.filter((seat) => seat !== receiver));
    }
    this.#update();
    return code;
  }

  /** Takes back the seat that was just given away. */
  takeBack(): void {
    const given = this.#given;
    if (given?.at !== this.#open.session.match) return;
    this.#given = undefined;
    this.#open.session.hold(given.heldBefore);
  }

  #current(): SharingState {
    const { session, autosave } = this.#open;
    const { phase, held } = session.snapshot();
    const friends = friendsElsewhere(autosave.snapshot().save);
    const ender = endedBy(session.match);
    const endedHere = ender !== undefined && held.includes(ender);
    return {
      waiting: phase === 'turn' ? [] : friends,
      owesResult: friends.length > 0 && endedHere && this.#shownAt !== session.match,
      canTakeBack: this.#given?.at === session.match,
      undoQuestion: friends.length > 0 && phase !== 'over' ? t(UNDO_QUESTION) : undefined,
    };
  }

  #update(): void {
    const state = this.#current();
    if (JSON.stringify(state) !== JSON.stringify(this.snapshot())) this.#state.publish(state);
  }
}
