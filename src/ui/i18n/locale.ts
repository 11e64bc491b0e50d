import { signal } from '@preact/signals';

/** The tag that numbers and dates are written for. */
export const locale = signal('en');
