import { person, saveOf } from '../harness/saves.ts';
import { test } from './support/app.ts';
import { expectPly } from './support/table.ts';

test('letter shortcuts follow the key on a Russian or Greek layout, and the letter on a Latin one', async ({
  visit,
}) => {
  const moves = ['f5', 'd6', 'c3'];
  const page = await visit(saveOf('othello', [person('Ann'), person('Ben')], { moves }));
  const keyboard = await page.context().newCDPSession(page);
  const press = (key, code) => keyboard.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code });
  for (const [key, code, ply] of [
    ['\u0433', 'KeyU', 2],
    ['\u03b8', 'KeyU', 1],
    // Dvorak has y where a US keyboard has t.
    ['y', 'KeyT', 2],
  ]) {
    await press(key, code);
    await expectPly(page, ply);
  }
});
