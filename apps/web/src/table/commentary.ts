import { t, type Snapshot, type Verdict } from '@parlour/engine';
import { watch, type Ref } from 'vue';
import type { GameScreens } from '../games/types.ts';
import { announce, clearAnnouncements } from '../services/announcer.ts';
import { playSound, prepareSound, type Note } from '../services/sound.ts';

function tune(...pitches: readonly number[]): Note[] {
  return pitches.map((pitch, index) => ({
    wave: 'sine',
    pitch,
    at: 0.5 + index * 0.13,
    length: 0.7,
    volume: 0.5,
  }));
}

const RESULT_CHIMES: Readonly<Record<Verdict, readonly Note[]>> = {
  win: tune(523, 659, 784, 1047),
  loss: tune(392, 330, 262),
  draw: tune(440, 440),
};

export function announceRefusal(reason: string): void {
  announce(reason);
  playSound([{ wave: 'triangle', pitch: 150, to: 110, length: 0.14, volume: 0.6 }]);
}

/** Announces and sounds every move once, however many arrive together, and then says what is wanted next. */
export function useCommentary(snapshot: Ref<Snapshot>, message: Ref<string>, screens: GameScreens): void {
  let lastId = snapshot.value.log.at(-1)?.id ?? 0;
  announce(message.value);
  void prepareSound();

  watch(snapshot, (now, before) => {
    if (now.viewer !== before.viewer) clearAnnouncements();
    const fresh = now.log.filter(({ id }) => id > lastId);
    lastId = fresh.at(-1)?.id ?? lastId;
    announce(...fresh.flatMap(({ sentences }) => sentences));
    const hasResult = now.status.over && now.status.verdicts.length > 0;
    const chime =
      hasResult && now.summary && !before.summary && !before.isEarlier
        ? RESULT_CHIMES[now.summary.verdict ?? 'win']
        : [];
    const notes = fresh.flatMap(({ events }) => events.flatMap((event) => screens.sound(event)));
    // A salvo repeats its notes, which would only make them louder.
    playSound([...new Set(notes), ...chime]);

    if (now.ply < before.ply && !now.isEarlier) announce(t('The move is taken back.'));
    const changed = now.ply !== before.ply || now.phase !== before.phase;
    if (changed && now.phase !== 'thinking') announce(message.value);
  });
}
