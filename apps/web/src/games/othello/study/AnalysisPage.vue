<script setup lang="ts">
import { AnalysisController, type OpenedAnalysis } from '@parlour/ai/othello/study';
import { ok, refuse, t, type Result } from '@parlour/engine';
import { START } from '@parlour/engine/othello';
import { readFinalPosition } from '@parlour/engine/othello/records';
import { decodeStudy, recordOfStudy } from '@parlour/engine/othello/study';
import { lineFrom, squaresIn } from '@parlour/engine/othello/study/internal';
import { shallowRef, watch } from 'vue';
import { useRoute } from 'vue-router';
import { finishedGame } from '../review/finished.ts';
import NotOpened from '../review/NotOpened.vue';
import AnalysisTable from './AnalysisTable.vue';
import { SOURCE_KEYS, type SourceQuery } from './routes.ts';
import { studies } from './storage.ts';

/** Opens whatever the address holds on an analysis board. */
const route = useRoute();
const { path: ownPath } = route;
const opened = shallowRef<Result<{ readonly key: number; readonly board: AnalysisController }>>();
let opening = 0;
/** The source that the board last wrote to the address, which is no reason to open it again. */
let written: string | undefined;

const textOf = (name: string): string | undefined => [route.query[name]].flat()[0] ?? undefined;
const keyOf = (source: SourceQuery): string => JSON.stringify(SOURCE_KEYS.map((name) => source[name]));
const sourceNow = (): SourceQuery => Object.fromEntries(SOURCE_KEYS.map((name) => [name, textOf(name)]));

async function savedStudy(id: string): Promise<Result<OpenedAnalysis>> {
  const study = await studies.get(id);
  if (!study.ok) return study;
  if (!study.value)
    return refuse('not-found', 'It is not on this device. To send a study to another, use its Share button.');
  const record = recordOfStudy(study.value);
  return record.ok ? ok({ record: record.value, study: study.value }) : record;
}

async function open({
  saved,
  played,
  study,
  position,
  moves = '',
}: SourceQuery): Promise<Result<OpenedAnalysis>> {
  if (saved) return savedStudy(saved);
  if (played) return finishedGame(played);
  if (study) return decodeStudy(study);
  const start = position ? readFinalPosition(position) : ok(START);
  if (!start.ok) return start;
  const squares = squaresIn(moves);
  const record = squares.ok ? lineFrom(start.value, squares.value) : squares;
  return record.ok ? ok({ record: record.value }) : record;
}

watch(
  () => keyOf(sourceNow()),
  async (source) => {
    if (route.path !== ownPath || source === written) return;
    written = undefined;
    const key = ++opening;
    const at = textOf('at');
    const squares = at === undefined ? undefined : squaresIn(at);
    const path = squares && (squares.ok ? squares.value : []);
    const found = await open(sourceNow());
    if (key === opening)
      opened.value = found.ok
        ? ok({ key, board: new AnalysisController(found.value, { path, studies }) })
        : found;
  },
  { immediate: true },
);
</script>

<template>
  <AnalysisTable
    v-if="opened?.ok"
    :key="opened.value.key"
    :board="opened.value.board"
    @source="written = keyOf($event)"
  />
  <NotOpened
    v-else-if="opened"
    :title="t('This cannot be analysed')"
    :reason="opened.error.message"
    to="/othello/study"
    :action="t('Study Othello')"
  />
</template>
