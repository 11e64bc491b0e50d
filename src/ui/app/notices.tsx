import type { JSX } from 'preact';
import { texts } from '../../locales/en/core';
import { announced, dismiss, notices, toasted } from '../stores/notices';

export function Notices(): JSX.Element {
  return (
    <div class="notices" role="status" aria-atomic="false">
      {notices.value
        .map((word) => word())
        .map((message) => (
          <p key={message}>
            {message}
            <button type="button" aria-label={texts.dismiss} onClick={() => dismiss(message)}>
              ×
            </button>
          </p>
        ))}
      {toasted.value && <div class="toast">{toasted.value}</div>}
      <div class="unseen">{announced.value}</div>
    </div>
  );
}
