import { unwrap } from '@parlour/engine';
import { applyEntry, openEvent } from '@parlour/online/event/internal';
import { expect, test } from 'vitest';
import { crossTable } from '../src/events/cross-table.ts';

function cellFor(name) {
  const event = openEvent({ type: 'open', at: 0, setup: { pairing: 'swiss' } });
  const csv = crossTable(
    unwrap(applyEntry(event, { type: 'enter', at: 0, names: [name], isLive: false })),
    [],
  );
  return csv.split('\r\n')[1].slice('1,'.length, -',0,0'.length);
}

test.each(['=A1', '＝A1', '+Ann', '-Ann', '@Ann', '007', '1e5', '1/2', 'May 5', '3 pm', 'TRUE'])(
  'a spreadsheet is told that %s is text',
  (name) => {
    expect(cellFor(name)).toBe(`'${name}`);
  },
);

test.each(['Ann', 'May', 'Player 1', 'Martin 2', "O'Neil", '山田'])(
  'the name %s is left as it is',
  (name) => {
    expect(cellFor(name)).toBe(name);
  },
);
