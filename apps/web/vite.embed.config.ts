// Builds embed.js, and the folder of what it loads on demand. It runs after the app's build, so the two share no
// chunk and the service worker knows nothing of it.
import vue from '@vitejs/plugin-vue';
import { defaultClientConditions, defineConfig, type Plugin } from 'vite';

/** Whether a PO entry's message is in some code, however the minifier has quoted it. The header always is. */
function isUsed(entry: string, code: string): boolean {
  const [, message = ''] = /^msgid "(.*)"$/m.exec(entry) ?? [];
  return message.split(/\\.|['`$]/).every((piece) => code.includes(piece));
}

/** Moves the styles into the script, for its shadow roots, and cuts each catalogue down to what the board says. */
const selfContained: Plugin = {
  name: 'self-contained',
  enforce: 'post',
  generateBundle(_, bundle) {
    const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    // The weights are megabytes with no message in them.
    const code = chunks.map((chunk) => (chunk.code.length < 500_000 ? chunk.code : '')).join('');
    for (const [name, file] of Object.entries(bundle)) {
      if (file.type !== 'asset') continue;
      const text = Buffer.from(file.source).toString();
      if (name.endsWith('.po')) {
        const entries = text.replace(/^#.*\n/gm, '').split('\n\n');
        file.source = entries.filter((entry) => isUsed(entry, code)).join('\n\n');
      } else if (name.endsWith('.css')) {
        // A rem is whatever the other page makes it, and many make it 10 px.
        const styles = text.replace(/([\d.]+)rem\b/g, (_, size: string) => `${Number(size) * 16}px`);
        for (const chunk of chunks)
          chunk.code = chunk.code.replace('EMBED_STYLES', () => JSON.stringify(styles));
        Reflect.deleteProperty(bundle, name);
      }
    }
  },
};

export default defineConfig({
  base: './',
  publicDir: false,
  plugins: [vue({ features: { optionsAPI: false } }), selfContained],
  resolve: { conditions: ['@parlour/source', ...defaultClientConditions] },
  build: {
    emptyOutDir: false,
    assetsDir: 'embed',
    assetsInlineLimit: 0,
    cssCodeSplit: false,
    modulePreload: false,
    rolldownOptions: {
      input: 'src/games/othello/embed/main.ts',
      output: { entryFileNames: 'embed.js' },
    },
    chunkSizeWarningLimit: 4_000,
    reportCompressedSize: false,
    license: { fileName: 'embed/licences.txt' },
  },
});
