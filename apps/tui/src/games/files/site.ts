import { SITE_FOLDER, SITE_INDEX, type SiteIndex } from '@parlour/client/game-site';
import type { Script } from './state.ts';

/** The files that put these games in the web app, by their paths from its page. */
export function siteFiles(scripts: readonly Script[], flags: Omit<SiteIndex, 'files'>): Map<string, string> {
  const texts = new Map<string, string>();
  const files = scripts.map(({ name, script, sources, code, css }) => {
    const style = css === '' ? undefined : script.replace(/js$/, 'css');
    texts.set(SITE_FOLDER + script, code);
    if (style) texts.set(SITE_FOLDER + style, css);
    return { name, script, sources, style };
  });
  return texts.set(SITE_INDEX, JSON.stringify({ files, ...flags } satisfies SiteIndex));
}
