import type { JSX } from 'preact';
import { texts } from '../../locales/en/core';
import { dialog, question, task, type Question, type Task } from '../stores/overlays';
import { Button } from '../widgets/button';
import { Dialog } from '../widgets/dialog';

/** A question or some long work, over whatever screen is open. */
export function Overlays(): JSX.Element | null {
  if (question.value) return <QuestionDialog {...question.value} />;
  return task.value ? <TaskDialog {...task.value} /> : dialog.value;
}

function QuestionDialog({ title, text, yes, answer }: Question & { answer: (isYes: boolean) => void }): JSX.Element {
  return (
    <Dialog title={title} keys={{ Escape: () => answer(false) }}>
      <p class="note">{text}</p>
      <Button label={yes} onPress={() => answer(true)} isPrimary />
      <Button label={texts.cancel} shortcut="Escape" onPress={() => answer(false)} takesFocus />
    </Dialog>
  );
}

function TaskDialog({ title, share, cancel }: Task): JSX.Element {
  return (
    <Dialog title={title} keys={{ Escape: cancel }}>
      <progress aria-label={title} value={share > 0 ? share : undefined} />
      <Button label={texts.cancel} shortcut="Escape" onPress={cancel} takesFocus />
    </Dialog>
  );
}
