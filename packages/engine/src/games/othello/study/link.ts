import { ok, refuse, type Result } from '../../../core/result.ts';
import { cleanDetail, type GameRecord } from '../records/record.ts';
import { writeRecord } from '../records/write.ts';
import { hashOf } from './stamps.ts';
import { MAX_STUDY_LENGTH, recordOfStudy } from './study.ts';

// A code is the mark, a checksum, the body's length, and the title and SGF in the Base64 that suits an address.
const MARK = 'PLS1';
const FIELD = 7;
const CODE = new RegExp(`${MARK}([0-9a-z]{${FIELD}})([0-9a-z]{${FIELD}})([\\w-]*)`);

const field = (value: number): string => value.toString(36).padStart(FIELD, '0');

const checksum = (body: string): string => field(hashOf(body));

/** A whole study as text that can go in a link. It is refused if the study is past the limit of size. */
export function encodeStudy(title: string, record: GameRecord): Result<string, 'too-large'> {
  const text = `${cleanDetail(title) ?? ''}\n${writeRecord({ ...record, title: undefined }, 'sgf')}`;
  if (text.length > MAX_STUDY_LENGTH)
    return refuse('too-large', 'This is more than the {limit} characters of SGF that a study holds.', {
      limit: MAX_STUDY_LENGTH,
    });
  const binary = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join('');
  const body = btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return ok(MARK + checksum(body) + field(body.length) + body);
}

/** Whether some text, such as a link, has the start of a study's code in it. */
export function holdsStudyCode(text: string): boolean {
  return CODE.test(text.normalize('NFKC'));
}

/** Reads a study's code. It may be in a link or a message, and may be wrapped or quoted. */
export function decodeStudy(text: string): Result<{ readonly title?: string; readonly record: GameRecord }> {
  const [, check, length = '', rest = ''] = CODE.exec(text.normalize('NFKC').replace(/[\s>]/g, '')) ?? [];
  if (check === undefined)
    return refuse('no-code', "That is not a study's code, which starts with {mark}.", { mark: MARK });
  const body = rest.slice(0, parseInt(length, 36));
  if (checksum(body) !== check || body.length % 4 === 1)
    return refuse('damaged', "That study's link is cut short or mistyped.");
  const binary = atob(body.replaceAll('-', '+').replaceAll('_', '/'));
  const decoded = new TextDecoder().decode(Uint8Array.from(binary, (byte) => byte.charCodeAt(0)));
  const [title = ''] = decoded.split('\n', 1);
  const record = recordOfStudy({ sgf: decoded.slice(title.length + 1) });
  return record.ok ? ok({ title: cleanDetail(title), record: record.value }) : record;
}
