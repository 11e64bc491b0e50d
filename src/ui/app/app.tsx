import { signal } from '@preact/signals';
import type { FunctionComponent, JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { texts } from '../../locales/en/core';
import { reasonOf } from '../../locales/reason';
import { HostContext } from '../../player/host';
import { TileDefinition } from '../../player/hud/cell-art';
import { route, showMenu, trail, type Route } from '../route/route';
import { announced, dismiss, dropAnswer, notices, reportLoadFailure, tell, toasted } from '../stores/notices';
import { dialog, hasOverlay, question, task, type Question, type Task } from '../stores/overlays';
import { siteHost } from '../stores/player-host';
import { Button } from '../widgets/button';
import { Dialog } from '../widgets/dialog';
import { screenAt } from './screens';

function Notices(): JSX.Element {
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

interface Shown {
  readonly name: string;
  readonly element: JSX.Element;
  readonly Behind?: FunctionComponent;
  readonly trail: readonly Route[];
}

/** The last screen stays until the next is ready. */
const shown = signal<Shown | null>(null);

/** Where the player goes if a screen can't be opened: on up if they were going up, and else nowhere. */
function fallback(): readonly Route[] {
  const before = shown.peek()?.trail;
  return before && !before.includes(route.peek()) ? before : trail.peek().slice(0, -1);
}

/** Opens each screen that the trail comes to. */
export function watchRoute(): void {
  let isFallingBack = false;
  route.subscribe((current) => {
    const keepsAnswer = isFallingBack;
    isFallingBack = false;
    if (shown.peek()?.trail.at(-1) === current) return;
    if (!keepsAnswer) dropAnswer();
    const screen = screenAt(current.path);
    const settle = (element?: JSX.Element | null): void => {
      if (route.peek() !== current) return;
      if (screen && element) {
        window.scrollTo(0, 0);
        shown.value = { ...screen, element, trail: trail.peek() };
      } else {
        isFallingBack = true;
        trail.value = fallback();
      }
    };
    const opened = screen?.open(screen.params, current);
    if (!(opened instanceof Promise)) settle(opened);
    else {
      opened.then(settle, (error: unknown) => {
        settle();
        reportLoadFailure(error);
      });
    }
  });
}

export function App(): JSX.Element {
  const { name, element, Behind } = shown.value ?? {};
  // A screen that fails must not leave a blank page.
  useErrorBoundary((error: unknown) => {
    reportError(error);
    showMenu();
    tell(reasonOf(error));
  });
  useLayoutEffect(() => {
    if (name) document.documentElement.dataset.screen = name;
    // So that a screen reader says where the player is now.
    const heading = document.querySelector('h1');
    if (!heading || document.activeElement !== document.body) return;
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
  }, [name]);

  return (
    <HostContext.Provider value={siteHost}>
      <TileDefinition />
      {Behind && <Behind />}
      <Notices />
      <div class="screen" inert={hasOverlay()}>
        {element}
      </div>
      <Overlays />
    </HostContext.Provider>
  );
}

/** A question or some long work, over whatever screen is open. */
function Overlays(): JSX.Element | null {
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
