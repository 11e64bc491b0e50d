import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import ts from 'typescript';
import { Hold } from '../../src/components/resources';
import { PEG_KINDS } from '../../src/geometry/pegs/board';
import { hudStatsOf } from '../../src/player/hud/hud-stats';
import { PEG_SYSTEMS } from '../../src/rulesets/peg-catalogue';
import { resolveRuleset } from '../../src/rulesets/resolved-ruleset';
import { isSupplied, isTimed, keysOf, takesPersonal } from '../../src/runtime/lists/list-traits';
import { cuesOf } from '../support/cues';
import { start } from '../support/play';
import { SHIPPED_MODES, SHIPPED_SYSTEMS } from '../support/shipped';

const FILES = ['src/ui', 'src/player'].flatMap((folder) =>
  readdirSync(folder, { recursive: true }).flatMap((name) => (/\.tsx?$/.test(name) ? join(folder, name) : [])),
);

/** Names that also mean something else there. */
const HOMONYMS = {
  hold: 'the action',
  aim: "the cannon's action, and a class",
  input: 'the HTML element',
  focus: 'the DOM event',
  spin: 'a value that a rule can test',
  combo: 'likewise',
  versus: 'the screen',
  lock: 'the name of a sound’s file',
  garbage: 'likewise',
  pace: "a class, and the trial's setting",
  ...Object.fromEntries(PEG_KINDS.map((kind) => [kind, 'a kind of peg'])),
};

function textsIn(file: string) {
  const texts: string[] = [];
  const visit = (node) => (
    ts.isStringLiteralLike(node) && texts.push(node.text),
    ts.forEachChild(node, (child) => void visit(child))
  );
  visit(ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest));
  return texts;
}

test('no text in the site or the player is the name of a system or a mode, or of a parameter in full', () => {
  const names = [...SHIPPED_SYSTEMS, ...PEG_SYSTEMS.values(), ...SHIPPED_MODES]
    .map(({ name }) => name)
    .filter((name) => !(name in HOMONYMS));
  const naming = (text) =>
    names.includes(text) || names.some((name) => new RegExp(`^${name}(\\.[a-z]| [A-Z])\\w+$`).test(text));
  expect(FILES.length).toBeGreaterThan(200);
  expect(
    FILES.flatMap((file) =>
      textsIn(file)
        .filter(naming)
        .map((text) => `${file}: ${text}`),
    ),
  ).toEqual([]);
});

test('nor does either look one up by its name', () => {
  expect(
    FILES.filter((file) =>
      /findSystem|(SYSTEMS|MODES)\.(get|has)|system\.name [!=]== '/.test(readFileSync(file, 'utf8')),
    ),
  ).toEqual([]);
});

test.each(SHIPPED_MODES.map((mode) => [mode.name, mode]))(
  '%s is shown, bound and heard the same under other names',
  (_name, mode) => {
    const tuned = resolveRuleset(mode);
    const shownBy = (rename) => {
      const systems = tuned.systems.map(({ system, params }) => ({
        system: { ...system, name: rename(system.name) },
        params,
      }));
      // The pieces are given, since a system's random stream follows its name.
      const game = start({ mode, queue: 'IIOOTTJJLL', board: ['XXX....XXX', 'XXX....XXX'] });
      game.retune(systems);
      for (const action of ['soft-drop', 'hard-drop']) game.press(action);
      game.advance(3000);
      return [
        hudStatsOf(game, mode).map(({ name, label }) => [name, label]),
        keysOf(game),
        cuesOf(game).map(({ text, sound, effect }) => [text, sound, effect]),
        [isTimed(game), isSupplied(game, Hold), takesPersonal(game, 'bestScore')],
      ];
    };
    const usual = shownBy(String);
    expect(usual[2].length).toBeGreaterThan(0);
    expect(shownBy((name) => `not-${name}`)).toEqual(usual);
  },
);
