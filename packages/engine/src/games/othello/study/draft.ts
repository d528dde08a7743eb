import { freshId } from '../../../saves/save.ts';
import { treeAt } from '../move-tree.ts';
import type { Position } from '../position.ts';
import type { GameRecord } from '../records/record.ts';
import type { Square } from '../square.ts';
import { contentOfRecord, recordOfContent, type StudyContent } from './content.ts';
import { arrivalOf, conflictsIn, contentOfFields, differences, inOrder, originalFields } from './fields.ts';
import { listedIn, partsOf, pathOf, shownValue, type Conflict } from './fields.ts';
import { cleared, isSame, mergeFields, standing, type Field } from './stamps.ts';
import { fieldsOfStudy, studyOfFields, type Study } from './study.ts';

/** What one edit did to each field that it touched. */
export type Edit = ReadonlyMap<string, { readonly before: unknown; readonly after: unknown }>;

/** One window's copy of an analysis. It stamps what is changed in it, so that it merges with any other copy. */
export class StudyDraft {
  readonly start: Position;
  readonly #writer = freshId();
  #fields: Map<string, Field>;
  #content: StudyContent;
  #originalAt: number;
  /** No stamp is later, whatever any device's clock says. */
  #time = 0;

  constructor(source: Study | GameRecord) {
    const isStudy = 'sgf' in source;
    this.#originalAt = isStudy ? source.originalAt : Date.now();
    const { start, fields } = isStudy
      ? fieldsOfStudy(source)
      : { start: source.start, fields: originalFields(contentOfRecord(source), this.#originalAt) };
    this.start = start;
    this.#fields = fields;
    this.#content = this.#reread();
  }

  get content(): StudyContent {
    return this.#content;
  }

  record(): GameRecord {
    return recordOfContent(this.start, this.#content);
  }

  conflicts(): Conflict[] {
    return conflictsIn(this.#fields);
  }

  /** Changes the content, replacing every value that this copy has seen in the fields that differ. */
  edit(content: StudyContent): Edit {
    const changes = [...differences(this.#content, content)].map(([key, value]) => ({
      key,
      value,
      ...partsOf(key),
    }));
    const edit = new Map<string, { before: unknown; after: unknown }>();
    const write = (key: string, before: unknown, after: unknown): void => {
      edit.set(key, { before, after });
      this.#stamp(key, cleared(this.#fields.get(key)), after);
    };
    this.#tick();
    for (const { key, value, place, name } of changes) {
      const field = this.#fields.get(key);
      if (name === 'move') write(key, value ? undefined : arrivalOf(field), value && this.#time);
      else if (name !== 'order') write(key, shownValue(key, field), value);
      // A move that another copy deleted may have stayed only for the sake of what is now removed.
      const holder = name === 'move' ? place.slice(0, -2) : place;
      const path = value === undefined ? pathOf(holder) : [];
      const move = this.#fields.get(`${holder} move`);
      if (path.length > 0 && treeAt(content.tree, path) && standing(move).length === 0)
        write(`${holder} move`, undefined, arrivalOf(move));
    }
    // Adding or deleting a variation stamps no order, which would undo another copy's promotion.
    for (const { key, value, place, name } of changes) {
      if (name !== 'order' || !value || isSame(value, inOrder(this.#fields, place, value as Square[])))
        continue;
      write(key, listedIn(this.#fields.get(key)), value);
    }
    if (edit.size > 0) this.#content = content;
    return edit;
  }

  /** Takes back what still stands of an edit, touching no other writer's value. Taking back the result redoes it. */
  revert(edit: Edit): Edit {
    const reverse = new Map<string, { before: unknown; after: unknown }>();
    this.#tick();
    for (const [key, { before, after }] of edit) {
      const field = this.#fields.get(key);
      if (!isSame(field?.[this.#writer]?.[1], after)) continue;
      const isReplaced = after !== undefined && standing(field).length > 1;
      const value = isReplaced ? undefined : before;
      reverse.set(key, { before: after, after: value });
      this.#stamp(key, field, value);
    }
    this.#content = this.#reread();
    return reverse;
  }

  /** Accepts a conflict as it is shown. */
  settle({ key }: Conflict): void {
    const field = this.#fields.get(key);
    this.#tick();
    this.#stamp(key, cleared(field), shownValue(key, field));
  }

  /** Takes in what another copy has. */
  absorb(study: Study): void {
    this.#fields = mergeFields(this.#fields, fieldsOfStudy(study).fields);
    this.#originalAt = Math.max(this.#originalAt, study.originalAt);
    this.#content = this.#reread();
  }

  /** The draft as a study: a new one, unless an id is given. */
  toStudy(id: string = freshId()): Study {
    const header = { id, updatedAt: new Date().toISOString(), originalAt: this.#originalAt };
    return studyOfFields(header, this.start, this.#fields);
  }

  #tick(): void {
    this.#time = Math.max(Date.now(), this.#time + 1);
  }

  #stamp(key: string, others: Field | undefined, value: unknown): void {
    this.#fields.set(key, {
      ...others,
      [this.#writer]: value === undefined ? [this.#time] : [this.#time, value],
    });
  }

  #reread(): StudyContent {
    for (const field of this.#fields.values())
      for (const [time] of Object.values(field)) this.#time = Math.max(this.#time, time);
    return contentOfFields(this.#fields);
  }
}
