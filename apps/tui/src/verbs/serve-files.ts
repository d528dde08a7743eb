import { SITE_STATUS, type SiteStatus } from '@parlour/client/game-site';
import { multiplayerGames } from '@parlour/client/live';
import { messageOf } from '@parlour/engine/internal';
import type { RunningServer } from '@parlour/server';
import { compile } from '../games/files/compile.ts';
import { GameFiles } from '../games/files/game-files.ts';
import { siteFiles } from '../games/files/site.ts';
import { namedFiles, type Script } from '../games/files/state.ts';
import { games } from '../games/installed.ts';
import { warn } from '../io/output.ts';

/** Starts a server with the games that are installed now, and these texts. */
type Start = (texts: ReadonlyMap<string, string>) => Promise<RunningServer>;

function log(event: string, details: object): void {
  warn(JSON.stringify({ time: new Date().toISOString(), event, ...details }));
}

const namesOf = (scripts: readonly Script[]): string[] => scripts.map(({ script }) => script);

/** Runs a server that also serves the game files. When one changes, every room is replayed under the new rules. */
export async function serveWithFiles(start: Start, forgetRules: () => void): Promise<RunningServer> {
  const scripts = new Map<string, Script>();
  const files = await GameFiles.resume({
    async prepare(game, path) {
      scripts.set(path, await compile(path, 'browser'));
      return game;
    },
  });
  const texts = new Map<string, string>();
  let served: string[] = [];
  function logProblems(): void {
    for (const cause of files.problems) log('game-file-failed', { cause });
  }
  function tellStatus(): void {
    texts.set(
      SITE_STATUS,
      JSON.stringify({ scripts: served, problems: files.problems } satisfies SiteStatus),
    );
  }
  function serveScripts(latest: readonly Script[]): void {
    const flags = { isOnly: namedFiles()?.isOnly ?? false, isWatched: true };
    texts.clear();
    for (const [path, text] of siteFiles(latest, flags)) texts.set(path, text);
    served = namesOf(latest);
    tellStatus();
  }

  logProblems();
  serveScripts([...scripts.values()]);
  const server = await start(texts);
  async function follow(): Promise<void> {
    logProblems();
    tellStatus();
    const latest = [...scripts.values()];
    if (served.join() === namesOf(latest).join()) return;
    await server.replaceGames(() => {
      forgetRules();
      return multiplayerGames(games);
    });
    serveScripts(latest);
    log('game-file-reloaded', {});
  }
  let following = Promise.resolve();
  const stopFollowing = files.subscribe(() => {
    following = following.then(follow).catch((error: unknown) => log('failed', { cause: messageOf(error) }));
  });
  files.watch();

  return {
    ...server,
    async close() {
      stopFollowing();
      await following;
      await server.close();
    },
  };
}
