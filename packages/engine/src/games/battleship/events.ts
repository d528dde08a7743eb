import type { Voice } from '../../core/game.ts';
import { t } from '../../core/message.ts';
import { commaList } from '../../core/text.ts';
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
      return voice.say(seat, 'You have placed a fleet.', '{Name} has placed a fleet.');
    case 'aimed':
      // A salvo is told once, when it lands.
      return '';
    case 'fired': {
      const square = squareName(event.square);
      if (!event.hit)
        return voice.say(seat, 'You fire at {square}: miss.', '{Name} fires at {square}: miss.', { square });
      const hit = voice.say(seat, 'You fire at {square}: hit.', '{Name} fires at {square}: hit.', { square });
      if (!event.sunk) return hit;
      return `${hit} ${voice.say(1 - seat, 'Your {ship} is sunk.', "{Name}'s {ship} is sunk.", { ship: t(event.sunk.name) })}`;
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
    const results = shots.map(({ square, hit, sunk }) =>
      t(sunk ? '{square} sinks the {ship}' : hit ? '{square} hit' : '{square} miss', {
        square: squareName(square),
        ship: t(sunk?.name ?? ''),
      }),
    );
    return voice.say(seat, 'You fire: {shots}.', '{Name} fires: {shots}.', { shots: commaList(results) });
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
  if (ship) return t('Place your {ship} ({length}).', { ship: t(ship.name), length: ship.length });
  if (!view.options.salvo) return t('Fire a shot.');
  const request = t('Aim shot {number} of {count}.', {
    number: view.aimed.length + 1,
    count: salvoSize(view),
  });
  return view.aimed.length > 0
    ? `${request} ${t('So far: {squares}.', { squares: commaList(view.aimed.map(squareName)) })}`
    : request;
}
