import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ACTIONS } from '../../src/ui/input/actions.ts';

const SOURCE = join(import.meta.dirname, '../../src');

test('no letter or sign stands for two actions', () => {
  const characters = Object.values(ACTIONS).flatMap(({ keys }) => keys.filter((key) => key.length === 1));
  expect(characters.filter((key, index) => characters.indexOf(key) !== index)).toEqual([]);
});

test('no screen binds a letter or a sign of its own', () => {
  const files = readdirSync(SOURCE, { recursive: true }).filter((name) => /(?<!actions)\.tsx?$/.test(name));
  const own = files.filter((name) =>
    /(keys: \[([^\]]*, )?|shortcut: )'[^\d\s']'/.test(readFileSync(join(SOURCE, name), 'utf8')),
  );
  expect(own).toEqual([]);
});
