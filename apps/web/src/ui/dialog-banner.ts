import type { Component, InjectionKey } from 'vue';

/** What a screen provides for its dialogs to repeat, since a dialog covers and disables the screen behind it. */
export const DIALOG_BANNER: InjectionKey<Component> = Symbol('dialog banner');
