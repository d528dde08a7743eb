import { Computer } from '@parlour/ai';
import { Aids, Sharing } from '@parlour/client';
import type { Bot, Session } from '@parlour/engine';
import type { Autosave, Library, Save } from '@parlour/engine/saves';
import { gameOf } from '../games/installed.ts';
import { orFail } from '../io/command-error.ts';
import { print, warn } from '../io/output.ts';
import { inThisThread } from '../io/this-thread.ts';
import { playWithPrograms, type Programs } from '../programs/program-seats.ts';
import type { Context, PlainGame, Scene } from './game.ts';
import type { Keyboard } from './keyboard.ts';

/** A game that is being played line by line: what may be shown of it, and what has been told so far. */
export class Sitting implements Context {
  readonly plain: PlainGame;
  readonly keyboard: Keyboard;
  readonly table: Session;
  readonly library: Library;
  readonly autosave: Autosave;
  readonly sharing: Sharing;
  readonly computer: Computer = new Computer(inThisThread);
  readonly aids: Aids;
  readonly endPrograms: () => Promise<unknown>;
  /** Whether the person has asked to be warned of blunders. */
  warns = false;
  readonly #warnings = new Set<string>();
  #lastTold: number;

  constructor(library: Library, save: Save, plain: PlainGame, keyboard: Keyboard, programs: Programs) {
    const { session, autosave, endPrograms } = orFail(
      playWithPrograms(library, save, programs, { botFor: (level, program) => this.#bot(level, program) }),
    );
    this.endPrograms = endPrograms;
    this.plain = plain;
    this.keyboard = keyboard;
    this.table = session;
    this.library = library;
    this.autosave = autosave;
    this.sharing = new Sharing({ session, autosave });
    this.aids = new Aids(gameOf(save.game), session, { computer: this.computer, warns: () => this.warns });
    this.aids.follow();

    // A resumed game tells its last move again, as a reminder.
    this.#lastTold = session.snapshot().log[save.moves.length - 2]?.id ?? 0;
  }

  /** Whether people who have secrets from each other read the same lines. */
  get isShared(): boolean {
    return this.table.game.hasSecrets && this.table.snapshot().held.length > 1;
  }

  get scene(): Scene {
    const { view, viewer, status, names } = this.table.snapshot();
    return this.isShared && !this.plain.handsOver
      ? { view: this.table.publicView(), viewer: 'public', status, names }
      : { view, viewer, status, names };
  }

  /** Whether the next move must be kept from someone who can see the screen. */
  get isSecret(): boolean {
    return this.isShared && !this.scene.status.over && (this.plain.isSecret?.(this.scene.view) ?? false);
  }

  /** Stores the game and then tells its new moves, so that a move that was told is never lost. */
  async announce(): Promise<void> {
    await this.autosave.flush();
    const { warning } = this.autosave.snapshot();
    if (warning !== undefined && !this.#warnings.has(warning)) {
      this.#warnings.add(warning);
      warn(warning);
    }
    const untold = this.table.snapshot().log.filter(({ id }) => id > this.#lastTold);
    print(...untold.flatMap(({ sentences }) => sentences));
    this.#lastTold = untold.at(-1)?.id ?? this.#lastTold;
  }

  /** Has the last round told again, for someone who has just come to the screen. */
  rewind(): void {
    const { log, names } = this.table.snapshot();
    this.#lastTold = log.at(-names.length - 1)?.id ?? 0;
  }

  #bot(level: string, program: Bot | undefined): Bot {
    return async (prompt, signal) => {
      // The session asks its bot just before it publishes the move that led here.
      await new Promise(setImmediate);
      await this.announce();
      return (program ?? this.computer.bot(this.table.game, level))(prompt, signal);
    };
  }
}
