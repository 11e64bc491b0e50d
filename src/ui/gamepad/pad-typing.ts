import { reportLoadFailure } from '../stores/notices';

export function typeByGamepad(field: HTMLInputElement): void {
  import('./pad-keyboard').then(({ showPadKeyboard }) => showPadKeyboard(field), reportLoadFailure);
}
