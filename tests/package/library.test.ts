import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

const node = (...args: string[]) => execFileSync(process.execPath, args, { encoding: 'utf8' }).trim();

test('the built package exports its promised names', () => {
  const names = node('--input-type=module', '-e', "console.log(Object.keys(await import('cellfall')).join(' '))");
  expect(names).toBe(
    'Active Anchored BackToBackMade BonusEarned CellsDestroyed Color ComboMade DOWN DrawList Dropped Fall ' +
      'Grounded Handling HardDropped HeldKeys Hold Hover LastLock LastMove LevelRaised LinesCleared LockTimer ' +
      'Locked Marked NEVER NOW PerfectClearMade Piece PieceHeld PieceLocked PieceMoved PieceSpawned PieceSteered ' +
      'Position Progress Queue Settling SoftDropped SpinMade StackChanged Supply Target Tile ToppedOut UP Well ' +
      'addCell applyLooks bottomRowOf canShift cellAt cellsOf clearRows createGame createPiece defineComponent defineEvent ' +
      'defineMode definePieceSet defineRandomizer defineRelation defineResource defineRotation defineRule defineSystem dropToRest ' +
      'fillQueue findSystem fullRowsOf importFumen isHeld isResting isRoomFor letterOf lockPiece markedCellsIn ' +
      'moveCells playReplay poseOf raiseStack readLevel removeCell removePiece spawnPoseOf squareIndex ' +
      'stackHeightOf tryFall tryShift tryTurn without',
  );
});

test('cellfall/pegs exports its promised names, and only it brings in the physics', () => {
  expect(node('--input-type=module', '-e', "console.log(Object.keys(await import('cellfall/pegs')).join(' '))")).toBe(
    'createPegGame levels playPegReplay',
  );
  const withImports = (file: string): string => {
    const code = readFileSync(file, 'utf8');
    return (
      code + [...code.matchAll(/from "(\.[^"]+)"/g)].map(([, path]) => withImports(join(dirname(file), path))).join('')
    );
  };
  expect(['index', 'pegs'].map((name) => withImports(`dist/lib/${name}.js`).includes('rapier.js'))).toEqual([
    false,
    true,
  ]);
});

test('cellfall/player exports mount, and loads where there is no page', () => {
  expect(node('--input-type=module', '-e', "console.log(Object.keys(await import('cellfall/player')).join(' '))")).toBe(
    'mount',
  );
});

test('the library and the command import just the packages that are installed with them', () => {
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  const files = ['dist/lib', 'dist/cli'].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
  );
  const imported = files
    .filter((file) => file.endsWith('.js'))
    .flatMap((file) => ts.preProcessFile(readFileSync(file, 'utf8')).importedFiles)
    .map(({ fileName }) => fileName)
    .filter((name) => !name.startsWith('.') && !isBuiltin(name));
  expect(new Set(imported)).toEqual(new Set(Object.keys(dependencies)));
});

test('a strict TypeScript program can use the built types', () => {
  const flags = '--ignoreConfig --noEmit --strict --skipLibCheck --module nodenext --target es2022'.split(' ');
  expect(node('node_modules/typescript/bin/tsc', ...flags, 'tests/package/typed-user.ts')).toBe('');
});

test('an idle tick of any mode allocates nothing', () => {
  // A young generation this large is never collected during a round, so the heap's growth is all that was allocated.
  const flags = [
    '--expose-gc',
    '--min-semi-space-size=256',
    '--max-semi-space-size=256',
    '--no-concurrent-recompilation',
  ];
  // The smallest object is 16 bytes, so one a tick in one mode would come to 270 kB. Taking the measure itself costs a little.
  expect(Number(node(...flags, 'tests/package/idle-ticks.js'))).toBeLessThan(10_000);
});

test('every package that is bundled into the site is in the notices', () => {
  const bundled = [...readFileSync('dist/site/licenses.md', 'utf8').matchAll(/^## (\S+) - /gm)].map(([, name]) => name);
  const notices = readFileSync('NOTICES.md', 'utf8');
  expect(bundled).toContain('pixi.js');
  expect(bundled.filter((name) => !notices.includes(`\`${name}\``))).toEqual([]);
  expect(existsSync('dist/site/NOTICES.md')).toBe(true);
});

test('the examples in the manual print what their last comment says', () => {
  const manual = ['library', 'pegs', 'declarations', 'pieces', 'making-rules', 'versus', 'review']
    .map((page) => readFileSync(`docs/${page}.md`, 'utf8'))
    .join('');
  const examples = [...manual.matchAll(/```js\n([^]*?\/\/ (.*))\n```/g)];
  expect(examples).toHaveLength(13);
  for (const [, code, printed] of examples) expect(node('--input-type=module', '-e', code)).toBe(printed);
});
