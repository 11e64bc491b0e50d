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
    'AFTER_A_WAIT AIM_AT_ACTION ATTACK_TABLES Active Aiming Anchored Attack AttackArrived AttackCancelled ' +
      'AttackDelivered AttackMade AttackSent Attacks BAND_LIMITS BLAST_CUE BackToBackMade Board Bomb BonusEarned ' +
      'CHAIN_CUE CHECKS CLEAR_CUE CellVanished CellsDestroyed ChainMade Color ComboMade DOWN Decision DrawList ' +
      'Dropped FASTEST_LEVEL FIRST_SEAT FRAME_RATE Fall Finesse FinesseFaulted Forfeited GARBAGE_ACTION GARBAGE_CUE ' +
      'GM GOAL_STAT GRADE_SCORES Garbage GarbageRaised Grounded HELD_SOFT_DROP HIGHEST_FIGURE Handling HardDropped ' +
      'HeldKeys Hold Hover ITEM_ACTION Incoming InputBuffer ItemDelivered ItemReceived ItemSent Items LAST_LEVEL ' +
      'LEVEL_CUE LEVEL_STAT LINES_STAT LastLock LastMove LevelRaised LinesCleared LockTimer Locked Lost MASTER_RATE ' +
      'MAX_ROUNDS MAX_ROWS MOVE_CUE Mark Marked NEVER NOTE_MS NOW NO_BAND OPAQUE PUSH_OUT_PARAM Pace ' +
      'PerfectClearMade Picks Piece PieceHeld PieceLocked PieceMoved PieceSpawned PieceSteered Position Progress ' +
      'QUAD Queue RANDOMIZER_PARAM RESIGN_ACTION RETRO_RATE ROW_PARTS Round RoundDecided SCORE_STAT SECTION_LEVELS ' +
      'SLOW_CLEAR_CUES STANDARD_KEYS STEERING_KEYS SUPPLY_STAT Seat Settling SoftDropped SpinMade StackChanged ' +
      'StackSettled Streak Supply TARGETINGS TIME_STAT TRAVEL_PARAM Tally Target TargetPicked Team Tile ToppedOut ' +
      'Touches UP Wanted Well Wins Won addBoard addCell addPacePoint addPoints applyLooks bestKeysOf bottomRowOf ' +
      'canShift cellAt cellsOf clearName clearPoints clearRows clearSlowly colorOf counterOf createGame createPiece ' +
      'defineComponent defineEvent defineMode definePieceSet defineRandomizer defineRelation defineResource ' +
      'defineRotation defineRule defineSystem discardInputs drawCell drawPreviewsAs dropDistanceOf dropToRest ' +
      'entryFrames fillQueue findSystem frameAt framesPerRow fullRowsOf gradeName hueOf importFumen inEnglish ' +
      'inputsLeft isAccepted isAtCeiling isHard isHeld isResting isRoomFor letterOf letterOfPose lettersPerPiece levelStop ' +
      'lockPiece markedCellsIn matchesBoard microsPerRow moveCell moveCells nextVanishingMs notesOfClear ownPieces ' +
      'paintCell paramOf partsPerFrame perfectClearLines perfectClearPoints playReplay poseOf pushInput raiseStack ' +
      'readLevel recordBand redirectInputs removeBoard removeCell removePiece removeRows retroLevel retroPoints ' +
      'rivalsOf setCounter setNextPieces settledAtMs shiftDirection shorterWay spawnPoseOf spawnTimeOf spinOfClear spinOfLock ' +
      'squareIndex squaresOfPose stackHeightOf statOf strengthOf surgeParts switchSystem takeAttacks takePress ' +
      'targetOf teamOf timeOfFrame touchingCells tryFall tryShift tryTurn tuneSystem without',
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
  const manual = readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((page) => readFileSync(`docs/${page}`, 'utf8'))
    .join('');
  const examples = [...manual.matchAll(/```js\n([^]*?\/\/ (.*))\n```/g)];
  expect(examples).toHaveLength(17);
  for (const [, code, printed] of examples) expect(node('--input-type=module', '-e', code)).toBe(printed);
});
