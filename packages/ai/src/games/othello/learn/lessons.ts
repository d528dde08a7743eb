// The lessons. Their positions come from games between steps of the ladder, and a test checks each claim.
import * as boards from './lesson-boards.ts';
import { msg, t } from '@parlour/engine';
import { flanks } from '@parlour/engine/othello';
import { dangerOf } from '../habits.ts';
import { cornerGiven, find, flipsAndMoves, movesLeft, show, win, type Lesson } from './lesson.ts';

export const LESSONS: readonly [Lesson, ...Lesson[]] = [
  {
    id: 'flanking',
    title: msg('Flanking'),
    summary: msg('How a move is made.'),
    pages: [
      show(
        boards.START,
        msg(
          'You are Black, and move first. A move must trap white discs in a straight line, between the new disc and one of yours. A disc on f5 would trap e5 against d5.',
        ),
        { mark: 'f5 e5 d5' },
      ),
      show(
        boards.START,
        msg(
          'Black plays f5, and the trapped disc flips to black. Trapping a line like this is called flanking it.',
        ),
        { play: 'f5', mark: 'e5' },
      ),
      find(
        boards.START,
        msg('Your turn. The dots show where you can flank a white disc. Play any of them.'),
        {
          answers: 'd3 c4 f5 e6',
          praise: msg('The disc between your two has flipped.'),
          fault: () => '',
          isRule: true,
        },
      ),
      find(
        '-------- -------- ---XOX-- ---OOO-- --OXO--- --X-O--- ----O--- --------',
        msg(
          'Lines run across, up and down, and diagonally. One move flips every line that it flanks. Find the move that flips in three directions at once.',
        ),
        {
          answers: 'f5',
          praise: msg('It flips up, across and along a diagonal.'),
          fault: (before, move) =>
            t('That flips in {count, plural, one {# direction} other {# directions}}.', {
              count: flanks(before, move).length,
            }),
          isRule: true,
        },
      ),
    ],
  },
  {
    id: 'passing',
    title: msg('Passing and the end'),
    summary: msg('What happens when a player cannot move.'),
    pages: [
      show(
        boards.NO_REPLY,
        msg(
          'If you can move, you must. A player who can flank nothing passes. After a1 White has no move, so Black goes again, at g8.',
        ),
        { play: 'a1 g8', mark: 'a1' },
      ),
      find(
        '--O-OXXO ---OOXXO OOOOOOXO OXOXOXOO OXXOXXOO OXOXOOOO O-XXXO-O OOOOOOOO',
        msg('Two turns in a row are worth a lot. Find the move that leaves White nothing to flank.'),
        {
          answers: 'b7',
          praise: msg('White must pass, and you move again.'),
          fault: movesLeft,
        },
      ),
      win(
        boards.LAST_THREE,
        msg(
          'The game ends when neither side can move, usually on a full board. Whoever then has more discs wins. Make White pass, take the last three squares, and win.',
        ),
        msg('Only the count at the very end matters.'),
      ),
    ],
  },
  {
    id: 'corners',
    title: msg('Corners'),
    summary: msg('The four squares that never flip.'),
    pages: [
      show(
        boards.FREE_CORNER,
        msg(
          'No line passes through a corner, so a disc there can never be flanked. It is yours for good, and makes the discs beside it safe too.',
        ),
        { mark: 'a1 h1 a8 h8' },
      ),
      show(
        boards.FREE_CORNER,
        msg(
          "Black flanks b7 along the diagonal, and takes the corner a8. Look for a corner before every move: yours first, and then your opponent's.",
        ),
        { play: 'a8', mark: 'a8' },
      ),
      find(
        '-------- -------O --O--OOX ---OOOOX -XXOOX-X --OOOO-X -O-O-O-- ---O----',
        msg('A corner is open to you. Take it.'),
        {
          answers: 'h1',
          praise: msg('Your six discs on that edge can never be flipped.'),
          fault: () => t('That is not a corner.'),
        },
      ),
      find(
        '--XOOX-- --OOOO-O -XXXXXOO --XXOOXO --XXXXOO ----XX-O ----X--- --------',
        msg(
          'Now look from the other side. Three of your four moves let White take a corner at once. Find the one that does not.',
        ),
        {
          answers: 'g6',
          praise: msg('White cannot reach a corner yet.'),
          fault: cornerGiven,
        },
      ),
    ],
  },
  {
    id: 'beside-corners',
    title: msg('Beside the corners'),
    summary: msg('The squares that give a corner away.'),
    pages: [
      show(
        boards.OPEN_DIAGONAL,
        msg(
          'To reach a corner, a player must flank a disc next to it. So these squares are risky while their corner is empty. The diagonal ones, called X-squares, are the worst.',
        ),
        { mark: 'b1 a2 b2 g1 g2 h2 a7 b7 b8 g7 h7 g8' },
      ),
      show(
        boards.OPEN_DIAGONAL,
        msg('Black plays the X-square g2. White flanks that very disc, and has the corner h1.'),
        { play: 'g2 h1', mark: 'g2' },
      ),
      find(
        '--OOOOO- --OOXO-- XOXXOXXX OOOOOOXX -XXXXXXX X-XXXXX- --XX---- ---X----',
        msg('You have five moves. Choose the one that stays away from the empty corners.'),
        {
          answers: 'a5',
          praise: msg('Each of the other four would have given White a corner.'),
          fault: (before, move) =>
            dangerOf(before, move) === 2 ? t('That is an X-square.') : t('That is next to an empty corner.'),
        },
      ),
      find(
        '-------- -------- ---O---- ---OO--- --OOO--- ---OOOOO ----X-O- ---XXX--',
        msg(
          'White has played the X-square g7. To flank it you need a disc on the long diagonal behind it. Get one that White cannot flip back.',
        ),
        {
          answers: 'g5',
          mark: 'g7',
          then: 'f4 h8',
          praise: msg('You flipped f6. Whatever White does, h8 is yours next.'),
          fault: () => t('White can still keep you out of h8.'),
        },
      ),
    ],
  },
  {
    id: 'fewer-discs',
    title: msg('Why fewer discs can be better'),
    summary: msg('A lead in the middle means little.'),
    pages: [
      show(
        boards.NINE_DISCS,
        msg('White leads by 44 discs to 9, with only eleven squares left. Who do you think wins?'),
      ),
      show(
        boards.NINE_DISCS,
        msg(
          'Black does, by 46 to 18. Every white disc was something for Black to flank, while White had almost nothing to flank, and kept having to pass.',
        ),
        { play: 'h1 g3 g1 b6 b7 h6 h4 h5 h7 b8 g8' },
      ),
      find(
        '-------- --X--X-- OOOOX--- XOOOO--- XOOOOO-- --OOO--- ---O---- --------',
        msg(
          'Until the ending, flip few discs: each one that you flip is a new target for White. Find the quietest move.',
        ),
        {
          answers: 'a2',
          praise: msg('One disc flips, and White gains no new move.'),
          fault: flipsAndMoves,
        },
      ),
      find(
        '--XO---- --XXXO-- --XOOOO- --XOOOX- --OOOO-- --O-OO-- ----O--- --------',
        msg('You could flip five discs here. Resist, and find the move that disturbs the least.'),
        {
          answers: 'e1',
          praise: msg('It flips one disc, and leaves the white wall standing.'),
          fault: flipsAndMoves,
        },
      ),
    ],
  },
  {
    id: 'keeping-moves',
    title: msg('Keeping moves'),
    summary: msg('Leave your opponent only bad choices.'),
    pages: [
      show(
        boards.WALLED_IN,
        msg(
          'Nobody gives a corner away by choice. You win one by leaving your opponent no safe move. So before you play, count the moves that White would have.',
        ),
      ),
      show(
        boards.WALLED_IN,
        msg(
          'After a5 White has just three moves. Had Black broken through the white discs with f4, White would have had eleven.',
        ),
        { play: 'a5', mark: 'd8 e8 f8' },
      ),
      find(
        '-----O-- --O-OO-- ---OOO-- -OOOOOO- OXOOOO-O X-X-OOO- ----O--- --------',
        msg('Find the move that leaves White the fewest moves.'),
        {
          answers: 'a4',
          praise: msg('White is down to three.'),
          fault: movesLeft,
        },
      ),
      find(
        '--X-OX-- X-X-O--- XOOOO--- X-OOO--- -O-OO--- -----O-- -------- --------',
        msg('Now finish the job. Find the move after which White can play only beside the corner a1.'),
        {
          answers: 'd1',
          then: 'b1 a1',
          praise: msg('White has only b1, must play it, and so gives you the corner.'),
          fault: movesLeft,
        },
      ),
    ],
  },
  {
    id: 'stable-discs',
    title: msg('Edges and stable discs'),
    summary: msg('Discs that are yours for good.'),
    pages: [
      show(
        boards.TOP_EDGE,
        msg(
          'A disc on an edge can be flanked only along that edge. It is stable, and can never flip, once an unbroken row of its own colour joins it to a corner. These four are not joined yet.',
        ),
        { mark: 'c1 d1 e1 f1' },
      ),
      show(
        boards.TOP_EDGE,
        msg('Black fills the gap at b1. Now all six are stable, and count for Black whatever happens.'),
        { play: 'b1', mark: 'a1 b1 c1 d1 e1 f1' },
      ),
      find(
        '-------X --OOO-X- O-OOOX-- -OOXO--- -XOXOOO- XOOXOO-- OXOOO--- X-OX----',
        msg(
          'Once a corner is yours, the squares beside it are safe. Build from a8, and gain three stable discs in one move.',
        ),
        {
          answers: 'b8',
          mark: 'a8',
          praise: msg('The row from a8 to d8 can never flip.'),
          fault: () => t('That does not join a row to a8.'),
        },
      ),
      find(
        'XO-XXO-- -XOXO--- --XXO--- --OOOOO- -OOOX-O- -OO-O--O ---XXO-- ------O-',
        msg('Make five stable discs along the top edge.'),
        {
          answers: 'c1',
          praise: msg('The row from a1 to e1 is yours for good.'),
          fault: () => t('That leaves the gap in the top edge.'),
        },
      ),
    ],
  },
  {
    id: 'wedges',
    title: msg('Wedges'),
    summary: msg('A gap in an edge can cost a corner.'),
    pages: [
      show(
        boards.GAP,
        msg(
          'White has left a gap of one square between two edge discs. A black disc in that gap is a wedge: with white on both sides, White cannot flank it.',
        ),
        { mark: 'h2 h3 h4' },
      ),
      show(
        boards.GAP,
        msg(
          'Black wedges at h3. White can do nothing about it, and Black then flanks h2 and takes the corner.',
        ),
        { play: 'h3 e1 h1', mark: 'h3' },
      ),
      find(
        '-OOO-O-- --XOO--- --XOXOO- XXXXXXO- -XXXXXO- ---XXXOO ----XX-- --------',
        msg('Find the wedge that wins a corner.'),
        {
          answers: 'e1',
          then: 'c7 a1',
          praise: msg('From e1 you flank three discs, all the way to a1.'),
          fault: () => t('That is not a gap between two white edge discs.'),
        },
      ),
      find(
        '-------- -----X-O ---OXXOO -XXXXXX- --XXXOXO ----XXOO -----X-O --------',
        msg('One wedge here threatens two corners at once. Find it.'),
        {
          answers: 'h4',
          praise: msg('Both h1 and h8 are now open to you.'),
          fault: () => t('That is not a gap between two white edge discs.'),
        },
      ),
    ],
  },
  {
    id: 'parity',
    title: msg('Parity'),
    summary: msg('Have the last move in each region.'),
    pages: [
      show(
        boards.ONE_AND_TWO,
        msg(
          'Near the end, the empty squares fall into regions: here a pair and a single square. The last move in a region is the best one to have, as its flips are seldom flipped back.',
        ),
        { mark: 'b1 c1 h7' },
      ),
      show(
        boards.ONE_AND_TWO,
        msg(
          'So play where the number of squares is odd. Black takes the single square, White must open the pair, and Black has the last move there too. Black wins by 6. Starting in the pair loses.',
        ),
        { play: 'h7 c1 b1' },
      ),
      win(
        'OOOOOX-- OOOXXXX- OXOOOXOX OOXXOXOX OOXXXXOX OOXOOXOX OOXXOXXX --XXXXXX',
        msg('There is a region of three and a region of two. Start in the right one, and win.'),
        msg('You left White two even regions.'),
      ),
      win(
        'X-XXXX-- -XXXXX-O XOXOOXOO XXXOXOXO XXOOXXXO XOXOXXXO O-OXOXXO -OOOOOOO',
        msg('Count each region first: squares that touch at a corner belong together. Then play and win.'),
        msg('Parity mattered more than the corner a8.'),
      ),
    ],
  },
  {
    id: 'counting',
    title: msg('Counting an ending'),
    summary: msg('Work out the last moves exactly.'),
    pages: [
      show(
        boards.LAST_TWO,
        msg(
          'With a few squares left, count instead of guessing. For each move, add the discs that you gain and take off those that the reply wins back. The score here is 31-31.',
        ),
        { mark: 'g8 h8' },
      ),
      show(
        boards.LAST_TWO,
        msg(
          'The greedy g8 places one disc and flips five, which makes 37. But White answers h8 and flips seven back. Black ends on 30, and loses.',
        ),
        { play: 'g8 h8' },
      ),
      show(
        boards.LAST_TWO,
        msg(
          'The modest h8 places one and flips two, which makes 34. White answers g8 and flips only one. Black ends on 33, and wins.',
        ),
        { play: 'h8 g8' },
      ),
      win(
        'OOOOOOOO XXXOOXXX OXXOXOXX OOXXXXXX OOXXXXXX -OXXXXXX -OOXXXXX OOOOOOOX',
        msg('You have 35 discs, and need to end with 33. Count both moves before you play.'),
        msg('The smaller flip kept more.'),
      ),
      win(
        '-OOOOOOO X-OXXXOO XXXXXOXO XOXXOOOO XOXOXXOO XXOOOOOO XXXXOOO- XXXXXOO-',
        msg('Four squares are left, and only one move wins. Follow each to the end.'),
        msg('At the end, the count overrules every rule of thumb.'),
      ),
    ],
  },
];
