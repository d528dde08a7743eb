import { SITE_STATUS, type SiteStatus } from '@parlour/client/game-site';
import { messageOf } from '@parlour/engine/internal';
import type { RunningServer } from '@parlour/server';
import { compile } from '../games/files/compile.ts';
import { GameFiles } from '../games/files/game-files.ts';
import { siteFiles } from '../games/files/site.ts';
import { namedFiles, type Script } from '../games/files/state.ts';
import { warn } from '../io/output.ts';

/** Starts a server with the games that are installed now, and these texts. It picks its port if none is given. */
type Start = (texts: ReadonlyMap<string, string>, port?: number) => Promise<RunningServer>;

function log(event: string, details: object): void {
  warn(JSON.stringify({ time: new Date().toISOString(), event, ...details }));
}

/**
 * Runs a server that also serves the game files. When one changes, the server starts again in this process, so that
 * every room is replayed under the new rules. Its clients and clocks bear that as they do any restart.
 */
export async function serveWithFiles(start: Start, forgetRules: () => void): Promise<RunningServer> {
  const scripts = new Map<string, Script>();
  const files = await GameFiles.resume({
    async prepare(game, path) {
      scripts.set(path, await compile(path, 'browser'));
      return game;
    },
  });
  let texts = new Map<string, string>();
  let served: string[] = [];
  const names = (): string[] => Array.from(scripts.values(), ({ script }) => script);
  const tellStatus = (): void =>
    void texts.set(
      SITE_STATUS,
      JSON.stringify({ scripts: served, problems: files.problems } satisfies SiteStatus),
    );
  const startOn = (port?: number): Promise<RunningServer> => {
    texts = siteFiles([...scripts.values()], { isOnly: namedFiles()?.isOnly ?? false, isWatched: true });
    served = names();
    tellStatus();
    return start(texts, port);
  };

  for (const cause of files.problems) log('game-file-failed', { cause });
  let server = await startOn();
  async function follow(): Promise<void> {
    for (const cause of files.problems) log('game-file-failed', { cause });
    tellStatus();
    if (served.join() === names().join()) return;
    await server.close();
    forgetRules();
    server = await startOn(Number(new URL(server.url).port || 80));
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
