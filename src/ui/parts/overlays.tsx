import type { JSX } from 'preact';
import { useScreenKeys } from '../devices/use-screen-keys';
import { dialog, question, task, type Question, type Task } from '../state/overlays';
import { texts } from '../texts/texts';
import { Button } from './button';
import { Dialog } from './dialog';

/** A question or some long work, over whatever screen is open. */
export function Overlays(): JSX.Element | null {
  if (question.value) return <QuestionDialog {...question.value} />;
  return task.value ? <TaskDialog {...task.value} /> : dialog.value;
}

function QuestionDialog({ title, text, yes, answer }: Question & { answer: (isYes: boolean) => void }): JSX.Element {
  useScreenKeys({ Escape: () => answer(false) });
  return (
    <Dialog title={title}>
      <p class="note">{text}</p>
      <Button label={yes} onPress={() => answer(true)} isPrimary />
      <Button label={texts.cancel} shortcut="Escape" onPress={() => answer(false)} takesFocus />
    </Dialog>
  );
}

function TaskDialog({ title, share, cancel }: Task): JSX.Element {
  useScreenKeys({ Escape: cancel });
  return (
    <Dialog title={title}>
      <progress aria-label={title} value={share > 0 ? share : undefined} />
      <Button label={texts.cancel} shortcut="Escape" onPress={cancel} takesFocus />
    </Dialog>
  );
}
