import type { JSX } from 'preact';
import { dismiss, notices } from '../state/notices';
import { texts } from '../texts/en';

export function Notices(): JSX.Element {
  return (
    <div class="notices" role="status">
      {notices.value.map((message) => (
        <p key={message}>
          {message}
          <button type="button" aria-label={texts.dismiss} onClick={() => dismiss(message)}>
            ×
          </button>
        </p>
      ))}
    </div>
  );
}
