import type { Collection } from '@parlour/engine/saves';
import type { Verb } from '../../../args/command.ts';

export const verbs: readonly Verb[] = [];

export const collections: readonly (() => Promise<Collection>)[] = [];
