import { createRandom, type Bot, type Random } from '@parlour/engine';
import {
  placingMove,
  randomFleet,
  type Battleship,
  type BattleshipView,
  type Ship,
  type Square,
} from '@parlour/engine/battleship';
import { nextShip } from '@parlour/engine/battleship/internal';
import { classicShot } from './classic.ts';
import { expertShot } from './expert.ts';
import { hideShip } from './hiding.ts';
import type { BattleshipLevel } from './levels.ts';
import { mediumShot } from './medium.ts';

type Placer = (view: BattleshipView, random: Random) => Ship | undefined;
type Shooter = (view: BattleshipView, random: Random) => Square;

/** The next ship of a whole random fleet. Ship by ship, that makes every layout equally likely. */
const placeAtRandom: Placer = ({ options, seas, turn }, random) =>
  randomFleet(options, random, seas[turn].ships)[seas[turn].placed];

const placeWithCare: Placer = (view, random) => {
  const kind = nextShip(view);
  return kind && hideShip(view.options, view.seas[view.turn].ships ?? [], kind, random);
};

function admiral(place: Placer, shoot: Shooter): Bot<Battleship> {
  return ({ view, seed }) => {
    const random = createRandom(seed);
    if (view.stage !== 'placing') return { type: 'fire', square: shoot(view, random) };
    const ship = place(view, random);
    if (!ship) throw new Error('There is no room for another ship.');
    return placingMove(ship);
  };
}

export const battleshipBots: Readonly<Record<BattleshipLevel, Bot<Battleship>>> = {
  classic: admiral(placeAtRandom, classicShot),
  medium: admiral(placeAtRandom, mediumShot),
  expert: admiral(placeWithCare, expertShot),
};
