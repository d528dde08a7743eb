export {
  battleshipPlugin as battleship,
  othelloPlugin as othello,
  sticksPlugin as sticks,
} from '@parlour/ai/internal';
export { dice } from '@parlour/engine/dice';

export const PERSON = { kind: 'person', name: '' };

/** A memory that goes through JSON, as both apps' do. */
export function memoryOf(stored = {}) {
  return {
    recall: (game) => stored[game],
    remember: (game, choices) => (stored[game] = JSON.parse(JSON.stringify(choices))),
  };
}
