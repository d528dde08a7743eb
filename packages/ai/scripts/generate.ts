// Embeds the kernel and the weights in modules, so that every runtime and bundler loads them with no set-up.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { writeFileSync } from 'atomically';
import { compile } from './compile.ts';

function embed(file: string, name: string, bytes: Uint8Array): void {
  const base64 = Buffer.from(bytes).toString('base64');
  writeFileSync(
    fileURLToPath(new URL(`../src/generated/${file}`, import.meta.url)),
    `// Written by scripts/generate.ts.\nexport const ${name}: string = '${base64}';\n`,
  );
}

embed('othello-kernel.ts', 'KERNEL_BASE64', compile('index.ts', { suspendable: true }));
embed(
  'othello-weights.ts',
  'WEIGHTS_BASE64',
  readFileSync(new URL('../weights/othello.bin.gz', import.meta.url)),
);
