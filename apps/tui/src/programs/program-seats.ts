import { t, type Bot, type Result, type SessionOptions } from '@parlour/engine';
import type { Library, OpenGame, Save } from '@parlour/engine/saves';
import { Program, type ProgramCall } from './program.ts';

/**
 * The programs that this command line named, by the level that stands for each in a save. A save holds no command, so
 * opening one can start nothing.
 */
export type Programs = Readonly<Record<string, ProgramCall>>;

/** The level that stands for a game's first program, its second, and so on. */
export function programLevel(index: number): string {
  return index === 0 ? 'program' : `program-${index + 1}`;
}

export function isProgramLevel(level: string): boolean {
  return /^program(-\d+)?$/.test(level);
}

/** A game on this device, in which programs may have seats. */
export interface GameWithPrograms extends OpenGame {
  readonly endPrograms: () => Promise<unknown>;
}

/** Opens a game. `botFor` is given each level with its program's bot, if it has one. */
export function playWithPrograms(
  library: Library,
  save: Save,
  calls: Programs,
  {
    botFor,
    pace,
  }: Pick<SessionOptions, 'pace'> & { readonly botFor: (level: string, program: Bot | undefined) => Bot },
): Result<GameWithPrograms> {
  const running = new Map<string, Program>();
  const programBot =
    (level: string): Bot =>
    async (prompt, signal) => {
      // A session asks for a first move while it is still being made.
      await Promise.resolve();
      const call = calls[level];
      if (!call || !opened.ok)
        throw new Error(t('A program had this seat. Name it again: parlour resume --level run:COMMAND'));
      const seat = save.seats.findIndex((player) => player.kind === 'computer' && player.level === level);
      const program = running.get(level) ?? Program.at(opened.value.session, seat, call);
      running.set(level, program);
      return program.bot(prompt, signal);
    };
  const bots = (level: string): Bot => botFor(level, isProgramLevel(level) ? programBot(level) : undefined);
  const opened: Result<OpenGame> = library.play(save, { bots, pace });
  const endPrograms = (): Promise<unknown> => Promise.all([...running.values()].map((each) => each.end()));
  return opened.ok ? { ...opened, value: { ...opened.value, endPrograms } } : opened;
}
