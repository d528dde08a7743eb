import { defineGame, playerCount, wonOnScores } from '@parlour/engine';

/** A card that the viewer cannot see is `''`. A finished trick stays on the table until the next is led. */
type Table = { hands: string[][]; trick: Play[]; played: string[]; points: number[]; turn: number };
type Play = { seat: number; card: string };

const RANKS = ['5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'];
const suitOf = (card = ''): string => card.slice(-1);
const rankOf = (card: string): number => RANKS.indexOf(card.slice(0, -1));
const costOf = (card: string): number => (card === 'Q♠' ? 5 : suitOf(card) === '♥' ? 1 : 0);
const openTrick = ({ trick, hands }: Table): Play[] => (trick.length < hands.length ? trick : []);

/** Eight cards for each player, in order. */
function deckFor(players: number): string[] {
  return ['♣', '♦', '♠', '♥'].flatMap((suit) => RANKS.slice(-2 * players).map((rank) => rank + suit));
}

export default defineGame({
  id: 'hearts',
  title: 'Hearts',
  summary: 'Take no hearts, and shun the queen of spades.',
  rules: [
    'Each player has eight cards. Follow suit if you can. The highest card of the suit that was led takes the trick, and leads next.',
    'Each heart that you take costs 1 point, and the queen of spades costs 5. The lowest score wins.',
  ],
  seats: ['Red', 'Yellow', 'Blue', 'Green', 'Purple'],
  options: { players: playerCount(3, 5) },
  showsMoves: true,

  start({ players }, random): Table {
    const deck = deckFor(players);
    const owners = random.shuffle(deck.map((_, at) => at % players));
    const hands = Array.from({ length: players }, (_, seat) => deck.filter((_, at) => owners[at] === seat));
    return { hands, trick: [], played: [], points: hands.map(() => 0), turn: 0 };
  },
  status: ({ hands, points, turn }) =>
    hands[turn]?.length ? { over: false, turn } : wonOnScores(points, 'lowest'),
  view: (table, viewer): Table => ({
    ...table,
    hands: table.hands.map((hand, seat) =>
      viewer === seat || viewer === 'omniscient' ? hand : hand.map(() => ''),
    ),
  }),
  moves(table) {
    const hand = table.hands[table.turn] ?? [];
    const following = hand.filter((card) => suitOf(card) === suitOf(openTrick(table)[0]?.card));
    return following.length > 0 ? following : hand;
  },
  apply(table, card) {
    const hands = table.hands.map((hand) => hand.filter((held) => held !== card));
    const trick = [...openTrick(table), { seat: table.turn, card }];
    const next = { ...table, hands, trick, played: [...table.played, card] };
    if (trick.length < hands.length) return { ...next, turn: (table.turn + 1) % hands.length };

    const taker = trick.reduce((best, play) =>
      suitOf(play.card) === suitOf(best.card) && rankOf(play.card) > rankOf(best.card) ? play : best,
    ).seat;
    const cost = trick.reduce((sum, play) => sum + costOf(play.card), 0);
    return {
      ...next,
      turn: taker,
      points: table.points.map((sum, seat) => (seat === taker ? sum + cost : sum)),
    };
  },

  // The computer thinks by dealing the unseen cards in ways that could be true.
  sample(view, random) {
    const seen = [...view.played, ...view.hands.flat()];
    const unseen = random.shuffle(deckFor(view.hands.length).filter((card) => !seen.includes(card)));
    return { ...view, hands: view.hands.map((hand) => hand.map((card) => card || (unseen.pop() ?? ''))) };
  },
  layout: ({ hands, trick, points }, moves) => [
    { label: 'Trick', hand: trick.map(({ seat, card }) => ({ seat, text: card })) },
    ...hands.map((hand, seat) => ({
      seat,
      hand: hand.map((card) => ({ text: card, move: moves.includes(card) ? card : undefined })),
    })),
    ...points.map((counter, seat) => ({ seat, label: 'Points', counter })),
  ],
});
