import type { Edit, Path, StudyContent, StudyDraft } from '@parlour/engine/othello/study';

/** The positions that were on show before an edit and after it. */
type Places = readonly [before: Path, after: Path];

interface Step {
  readonly edit: Edit;
  readonly places: Places;
}

/** Edits a draft, and keeps the edits to undo and to redo. */
export class EditHistory {
  readonly #draft: StudyDraft;
  readonly #steps: Record<'undo' | 'redo', Step[]> = { undo: [], redo: [] };
  /** The content that the last key left, while a comment is being typed. */
  #typed: StudyContent | undefined;

  constructor(draft: StudyDraft) {
    this.#draft = draft;
  }

  /** Gives whether anything changed. Keys that are typed one after another make one step. */
  edit(content: StudyContent, places: Places, manner?: 'typing'): boolean {
    const goesOn = manner === 'typing' && this.#typed === this.#draft.content;
    const edit = this.#draft.edit(content);
    if (edit.size === 0) {
      if (manner !== 'typing') this.endTyping();
      return false;
    }
    const joined = new Map(goesOn ? this.#steps.undo.pop()?.edit : []);
    for (const [key, change] of edit)
      joined.set(key, { ...(joined.get(key) ?? change), after: change.after });
    this.#steps.undo.push({ edit: joined, places });
    this.#steps.redo = [];
    this.#typed = manner && content;
    return true;
  }

  endTyping(): void {
    this.#typed = undefined;
  }

  canRevert(direction: 'undo' | 'redo'): boolean {
    return this.#steps[direction].length > 0;
  }

  /** Gives the position to show afterwards, or nothing if there was no step. */
  revert(direction: 'undo' | 'redo'): Path | undefined {
    const step = this.#steps[direction].pop();
    if (!step) return undefined;
    const [before, after] = step.places;
    const edit = this.#draft.revert(step.edit);
    if (edit.size > 0)
      this.#steps[direction === 'undo' ? 'redo' : 'undo'].push({ edit, places: [after, before] });
    return before;
  }
}
