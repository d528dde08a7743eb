import { Computer } from '@parlour/ai';
import { Practice, syllabusOf, type PracticeSnapshot, type Topic } from '@parlour/ai/othello/learn';
import { drillsOf, parseTopic } from '@parlour/ai/othello/learn/internal';
import { msg, t } from '@parlour/engine';
import { squareName, type Square } from '@parlour/engine/othello';
import type { Command } from '../../../args/command.ts';
import { glossary } from '../../../args/help.ts';
import { badInput, orFail } from '../../../io/command-error.ts';
import { inThisThread } from '../../../io/this-thread.ts';
import { print, reportProblem, warn } from '../../../io/output.ts';
import { isQuit } from '../../../plain/entries.ts';
import { listed } from '../../../plain/grid.ts';
import { Keyboard } from '../../../plain/keyboard.ts';
import { openLibrary } from '../../../storage/home.ts';
import { describePosition } from '../plain.ts';
import { drawPosition } from '../plain-board.ts';
import { openProgress, openStudies } from '../storage.ts';

const ENTRIES: readonly (readonly [string, string])[] = [
  ['f5', msg('Try a move. A star on the board marks a legal square.')],
  ['next', msg('Go on. An empty line does the same.')],
  ['answer', msg('Show the right move.')],
  ['back', msg("Return to the lesson's previous page.")],
  ['describe', msg('Tell the board in words.')],
  ['code', msg("Show the puzzle's code, to share it.")],
  ['quit', msg('Leave. Your progress is kept.')],
];

const namesOf = (squares: readonly Square[]): string[] => squares.map(squareName).sort();

async function listTopics(): Promise<void> {
  const { items, problems } = await openProgress().list();
  const { lessons, puzzles } = syllabusOf(items);
  const drills = drillsOf(items, (await openStudies().list()).items);
  const about = ({ title, summary, isDone }: Topic): string =>
    t(isDone ? '{title} (done). {summary}' : '{title}. {summary}', { title, summary });
  print(
    t('Open one of these with "parlour othello learn TOPIC":'),
    ...glossary([
      ...lessons.map((each, index) => [String(index + 1), about(each)] as const),
      ...[...puzzles, ...drills].map((each) => [each.id, about(each)] as const),
      ['black:NAME', t('Drill a study or a named opening, such as black:tiger or white:rose.')],
    ]),
  );
  for (const { message } of problems) reportProblem(message);
}

/** Prints what has changed since the last snapshot that was told. */
function tell(now: PracticeSnapshot, before: PracticeSnapshot | undefined): void {
  const { title, detail, text, notes, board, feedback, warning } = now;
  const isNewPage = now.start !== before?.start || text !== before?.text;
  const answer = feedback && feedback !== before?.feedback ? [feedback.text] : [];
  // A drill goes straight on to its next position, which must not come before the answer to the last.
  if (isNewPage)
    print(
      ...answer,
      '',
      detail ? t('{title}. {detail}.', { title, detail }) : t('{title}.', { title }),
      text,
      ...notes,
    );
  if (board && board !== before?.board) {
    print(...drawPosition(board.position, board.legal));
    if (board.marked.length > 0) print(listed(t('Look at'), namesOf(board.marked)));
    if (board.legal.length > 0) print(listed(t('Legal moves'), namesOf(board.legal)));
  }
  if (!isNewPage) print(...answer);
  if (warning !== undefined && warning !== before?.warning) warn(warning);
}

/** Carries out an entry other than going on, and gives any lines to print. */
function obey(practice: Practice, word: string): readonly string[] {
  const { phase, board, code, canGoBack } = practice.snapshot();
  const isAsking = phase === 'asking' || phase === 'wrong';
  if (word === 'help' || word === '?')
    return glossary(ENTRIES.map(([entry, meaning]) => [entry, t(meaning)]));
  if (word === 'describe') return board ? describePosition(board.position) : [t('There is no board.')];
  if (word === 'code') return [code ? t('Code: {code}', { code }) : t('Only a puzzle has a code.')];
  if (word === 'back') {
    practice.back();
    return canGoBack ? [] : [t('There is no earlier page.')];
  }
  if (!isAsking) return [t('No move is wanted now. Type next, help or quit.')];
  if (word === 'hint') return [t('There is no hint here. Type answer to see the right move.')];
  if (word === 'answer') practice.reveal();
  else practice.enter(word);
  return [];
}

/** Goes through a topic, and gives the one that it leads to unless the person leaves. */
async function converse(practice: Practice, keyboard: Keyboard): Promise<string | undefined> {
  let told: PracticeSnapshot | undefined;
  practice.start();
  for (;;) {
    const now = await practice.settled();
    if (now.phase === 'failed') throw badInput(now.feedback?.text ?? '');
    tell(now, told);
    told = now;
    const typed = await keyboard.ask(
      now.onward
        ? t('{action}: press Enter.', { action: now.onward.label })
        : t('Type a move, answer, help or quit.'),
    );
    if (typed === undefined || isQuit(typed)) return undefined;
    const word = typed.normalize('NFKC').toLowerCase();
    if (word !== '' && word !== 'next') print(...obey(practice, word));
    else if (now.onward?.topic === undefined) practice.proceed();
    else return now.onward.topic;
  }
}

export const command: Command = {
  operands: ['[TOPIC]'],
  joinsWords: true,
  flags: [],
  notes: [
    "TOPIC is a lesson's number, daily, puzzles, mistakes, or a shared puzzle's code or link. black:NAME or white:NAME drills a named opening, or a study by its title. With none, it lists the topics and your progress.",
    'For the same on the full screen, run "parlour" and choose Learn Othello.',
  ],
  examples: [
    'parlour othello learn',
    'parlour othello learn 1',
    'parlour othello learn daily',
    'parlour othello learn white:tiger',
  ],
  async run(call) {
    if (call.operands.length === 0) return listTopics();
    let topic: string | undefined = orFail(parseTopic(call.operand()));
    const computer = new Computer(inThisThread);
    const options = {
      computer,
      progress: openProgress(),
      studies: openStudies(),
      saves: async () => (await openLibrary().list()).saves,
    };
    const keyboard = new Keyboard();
    try {
      while (topic !== undefined) topic = await converse(new Practice(topic, options), keyboard);
    } finally {
      await keyboard.close();
    }
  },
};
