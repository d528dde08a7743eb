import type { Voice } from '../../core/game.ts';
import { nextShip, salvoSize, targetSea, waitingSeat } from './sea.ts';
import { squareName } from './square.ts';
import type { BattleshipEvent, BattleshipView } from './types.ts';

export function eventsBetween(before: BattleshipView, after: BattleshipView): BattleshipEvent[] {
  const seat = before.turn;
  if (before.stage === 'placing') return after.turn === seat ? [] : [{ type: 'deployed', seat }];
  const square = after.aimed.at(-1);
  if (square !== undefined) return [{ type: 'aimed', seat, square }];
  const landed = after.seas[waitingSeat(before)].shots.slice(targetSea(before).shots.length);
  return landed.map((shot) => ({ type: 'fired', seat, ...shot }));
}

export function describeEvent(event: BattleshipEvent, voice: Voice): string {
  const { seat } = event;
  switch (event.type) {
    case 'deployed':
      return `${voice.does(seat, 'have', 'has')} placed a fleet.`;
    case 'aimed':
      // A salvo is told once, when it lands.
      return '';
    case 'fired': {
      const sinking = event.sunk ? `, and ${voice.whose(1 - seat)} ${event.sunk.name} is sunk` : '';
      return `${voice.does(seat, 'fire', 'fires')} at ${squareName(event.square)}: ${event.hit ? 'hit' : 'miss'}${sinking}.`;
    }
  }
}

/** Each side's last shot or salvo, the earlier first, so that a quick reply hides nothing. */
export function recap(moves: readonly (readonly BattleshipEvent[])[], voice: Voice): string[] {
  const landed = moves.map((events) => events.filter((event) => event.type === 'fired'));
  const lastOf = (seat: number): number => landed.findLastIndex(([shot]) => shot?.seat === seat);
  const volleys = landed.filter((_, index) => index === lastOf(0) || index === lastOf(1));
  const told = volleys.map((shots) => {
    const { seat = 0 } = shots[0] ?? {};
    if (shots.length === 1) return shots.map((shot) => describeEvent(shot, voice)).join('');
    const results = shots.map(
      ({ square, hit, sunk }) =>
        `${squareName(square)} ${sunk ? `sinks the ${sunk.name}` : hit ? 'hit' : 'miss'}`,
    );
    return `${voice.does(seat, 'fire', 'fires')}: ${results.join(', ')}.`;
  });
  return told.length > 0
    ? told
    : moves
        .flat()
        .filter(({ type }) => type !== 'aimed')
        .slice(-1)
        .map((event) => describeEvent(event, voice));
}

export function instruct(view: BattleshipView): string {
  const ship = nextShip(view);
  if (ship) return `Place your ${ship.name} (${ship.length}).`;
  if (!view.options.salvo) return 'Fire a shot.';
  const request = `Aim shot ${view.aimed.length + 1} of ${salvoSize(view)}.`;
  return view.aimed.length > 0 ? `${request} So far: ${view.aimed.map(squareName).join(', ')}.` : request;
}
