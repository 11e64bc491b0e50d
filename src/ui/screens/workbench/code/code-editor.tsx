import { autocompletion, closeBrackets } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { javascript, typescriptLanguage } from '@codemirror/lang-javascript';
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { Annotation, EditorState } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { MAX_DRAFT_CHARACTERS } from '../../../../formats/ruleset/script';
import { scriptTexts } from '../../../../locales/en/scripts';
import { MAX_SCRIPT_CHARACTERS } from '../../../../rulesets/scripts/limits';
import { tell } from '../../../stores/notices';
import { complete } from './completion';
import type { Mistake } from './scripts';

const COLORS = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--accent)' },
  { tag: tags.string, color: 'var(--good)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--warning)' },
  { tag: [tags.typeName, tags.function(tags.variableName), tags.function(tags.propertyName)], color: '#8fdcff' },
  { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
]);

const THEME = EditorView.theme(
  {
    '&': { height: '100%', background: 'var(--ink-deep)' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { fontFamily: 'var(--mono)', scrollbarWidth: 'thin' },
    '.cm-gutters': { background: 'var(--ink)', color: 'var(--muted)' },
    '.cm-tooltip': { background: 'var(--raised)', border: '1px solid var(--line)', fontFamily: 'var(--mono)' },
    '.cm-lintRange-error': { background: '#ff556033', textDecoration: 'wavy underline var(--danger)' },
  },
  { dark: true },
);

/** Marks a change that was not typed, as by the Workbench's undo. */
const FromOutside = Annotation.define<boolean>();

/** Chromium would keep the colour of what is typed over in a style attribute, which the page's policy forbids. */
function typeOverSelection({ inputType, data }: InputEvent, view: EditorView): boolean {
  if (inputType !== 'insertText' || !data || view.state.selection.main.empty) return false;
  view.dispatch(view.state.replaceSelection(data), { userEvent: 'input.type', scrollIntoView: true });
  return true;
}

export interface CodeEditorProps {
  readonly text: string;
  readonly mistake: Mistake | null;
  /** Whenever this goes up, it takes the focus. */
  readonly openings: number;
  readonly onType: (text: string) => void;
  readonly onLeave: () => void;
}

export function CodeEditor(props: CodeEditorProps): JSX.Element {
  const { text, mistake, openings } = props;
  const [host, editor, latest] = [useRef<HTMLDivElement>(null), useRef<EditorView>(null), useRef(props)];
  latest.current = props;

  useLayoutEffect(() => {
    // In a shadow root its styles need no <style> element, which the page's policy forbids.
    const root = host.current?.attachShadow({ mode: 'open' });
    const extensions = [
      [lineNumbers(), history(), indentOnInput(), bracketMatching(), closeBrackets(), EditorView.lineWrapping],
      [javascript({ typescript: true }), syntaxHighlighting(COLORS), THEME],
      [autocompletion({ icons: false }), typescriptLanguage.data.of({ autocomplete: complete })],
      keymap.of([
        ...defaultKeymap,
        ...historyKeymap,
        indentWithTab,
        { key: 'Escape', run: () => (latest.current.onLeave(), true) },
      ]),
      EditorView.contentAttributes.of({ 'aria-label': scriptTexts.source, tabindex: '0' }),
      EditorView.domEventHandlers({ beforeinput: typeOverSelection }),
      EditorState.changeFilter.of(
        ({ newDoc }) =>
          newDoc.length <= MAX_DRAFT_CHARACTERS || (tell(scriptTexts.tooLong(MAX_SCRIPT_CHARACTERS)), false),
      ),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (docChanged && !transactions.some((each) => each.annotation(FromOutside)))
          latest.current.onType(state.doc.toString());
      }),
    ];
    const view = (editor.current = new EditorView({ doc: text, parent: root, root, extensions }));
    return () => view.destroy();
  }, []);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view) return;
    if (view.state.doc.toString() !== text)
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: text },
        annotations: FromOutside.of(true),
      });
    const line = mistake?.line && view.state.doc.line(Math.min(mistake.line, view.state.doc.lines));
    const from = line ? line.to - line.text.trimStart().length : 0;
    view.dispatch(
      setDiagnostics(view.state, line ? [{ from, to: line.to, severity: 'error', message: mistake.reason }] : []),
    );
  }, [text, mistake?.line, mistake?.reason]);

  useLayoutEffect(() => {
    if (openings === 0) return;
    host.current?.parentElement?.scrollIntoView({ block: 'nearest' });
    // A phone's keyboard would hide the code that was asked for.
    if (matchMedia('(pointer: fine)').matches) editor.current?.focus();
  }, [openings]);

  // Its keys are its own, and none is the screen's.
  return <div ref={host} class="code-editor" dir="ltr" onKeyDown={(event) => event.stopPropagation()} />;
}
