import * as v from 'valibot';
import { HANDLING_PARAMS } from '../../components/handling';

import { checkName, checkObject, resolveParams, shown, type Allowed } from '../../engine/params';
import { MAX_ROWS, MAX_WIDTH } from '../../geometry/grid';
import { MAX_SIDE } from '../../geometry/shapes';
import { PLAYERS_PARAM } from '../../geometry/tables/match-limits';
import { resolveWell } from '../../rulesets/resolve-well';
import { checkRuleBody } from '../../rulesets/rule/check-rule';
import { checkPegLevel } from '../level/peg-level';
import { problem } from '../reading/problems';
import {
  count,
  fields,
  figure,
  flag,
  label,
  listOf,
  must,
  oneOf,
  paramValues,
  readBy,
  readShape,
  text,
} from '../reading/shape';
import { MAX_NAME_CHARACTERS } from '../saves/player-name';
import {
  CHECKPOINT_MS,
  MAX_INPUTS,
  MAX_INPUTS_AT_ONCE,
  MAX_REPLAY_HOURS,
  MAX_REPLAY_MS,
  MAX_STRETCHES,
  MAX_SYSTEMS,
  recordedHandling,
  REPLAY,
  type AnyReplay,
} from './replay';
import { MAX_ACTIONS, readInput } from './replay-inputs';
import { Scripts } from '../ruleset/script';

const whole = v.pipe(v.number(must(['whole'])), v.safeInteger(must(['whole'])));
/** A program may give its modes, systems and actions any names, so only the file's size limits them. */
const anyText = text(REPLAY.maxBytes);
const Entry = v.pipe(
  fields({
    name: anyText,
    params: paramValues,
    rule: v.optional(v.unknown()),
    off: v.optional(flag),
    phase: v.optional(oneOf('frame')),
  }),
  v.transform(({ rule, ...entry }) =>
    rule === undefined ? entry : { ...entry, rule: checkRuleBody(entry.name, rule) },
  ),
);
const Systems = listOf(Entry, MAX_SYSTEMS);
const Handling = readBy((given) => recordedHandling(resolveParams('handling', HANDLING_PARAMS, given)));

const RECORDING = {
  format: text(),
  version: count(),
  mode: anyText,
  player: v.optional(label(MAX_NAME_CHARACTERS)),
  result: fields({
    status: oneOf('playing', 'won', 'lost'),
    timeMs: count(),
    score: figure,
    lines: figure,
    level: figure,
  }),
  seed: whole,
  systems: Systems,
  scripts: Scripts,
  actions: listOf(anyText, MAX_ACTIONS),
  stretches: listOf(
    fields({
      systems: v.optional(Systems),
      scripts: Scripts,
      handling: v.optional(Handling),
      player: v.optional(count(PLAYERS_PARAM.max - 1)),
      inputs: anyText,
      untilMs: count(),
      hash: text(16),
    }),
    MAX_STRETCHES,
  ),
};

const BLOCKS = {
  ...RECORDING,
  handling: Handling,
  board: listOf(text(MAX_WIDTH), MAX_ROWS),
  targets: v.optional(listOf(text(MAX_WIDTH), MAX_ROWS)),
  queue: text(100_000),
  active: v.nullable(
    fields({
      piece: text(),
      rotation: count(3),
      cells: listOf(v.strictTuple([whole, whole], 'a pair'), MAX_SIDE * MAX_SIDE),
      colors: v.optional(text(MAX_SIDE * MAX_SIDE)),
    }),
  ),
};

const BlockShape = fields({ ...BLOCKS, well: readBy((given) => resolveWell(given, 'well')) });

/** Its rotation may be a script's, which is known only when it is played. */
const ScriptedShape = fields({
  ...BLOCKS,
  well: readBy((given) => {
    const { rotation, ...rest } = checkObject('well', given);
    return { ...resolveWell(rest, 'well'), rotation: checkName('A rotation', rotation) };
  }),
});

const PegShape = fields({ ...RECORDING, level: readBy(checkPegLevel) });

/** Checks a replay's form and limits. Whether its systems exist, and its hashes hold, shows when it is played. */
export function checkReplay(data: unknown): AnyReplay {
  const shape = 'level' in Object(data) ? PegShape : 'scripts' in Object(data) ? ScriptedShape : BlockShape;
  const replay = readShape<AnyReplay>(REPLAY, shape, data);
  if (replay.result.timeMs > MAX_REPLAY_MS) throw problem('tooLong', MAX_REPLAY_HOURS);
  checkTimes(replay);
  return replay;
}

function checkTimes({ stretches, actions, result }: AnyReplay): void {
  let [startMs, inAll, atOnce] = [0, 0, 0];
  for (const [index, { inputs, untilMs }] of stretches.entries()) {
    const bad = (field: string, allowed: Allowed, got: unknown): Error =>
      problem('badField', `stretches.${index}.${field}`, allowed, shown(got));
    let timeMs = startMs;
    for (let at = 0; at < inputs.length;) {
      const input = readInput(inputs, at);
      if (!input) throw bad('inputs', 'times and letters, as in "120A45a"', inputs.slice(at));
      at = input.end;
      timeMs += input.waitMs;
      atOnce = input.waitMs > 0 ? 1 : atOnce + 1;
      if (++inAll > MAX_INPUTS || atOnce > MAX_INPUTS_AT_ONCE) {
        throw problem('tooManyInputs', MAX_INPUTS, MAX_INPUTS_AT_ONCE);
      }
      if (input.action >= actions.length)
        throw bad('inputs', `made of the letters of its ${actions.length} actions`, inputs);
    }
    if (untilMs < timeMs) throw bad('untilMs', ['atLeast', timeMs], untilMs);
    const checkpointMs = startMs - (startMs % CHECKPOINT_MS) + CHECKPOINT_MS;
    if (untilMs > checkpointMs)
      throw bad('untilMs', `at most ${checkpointMs}, since a stretch ends every 10 s`, untilMs);
    if (untilMs > timeMs) atOnce = 0;
    startMs = untilMs;
  }
  if (stretches.length === 0 || startMs !== result.timeMs) {
    throw problem('badField', 'stretches', `a list that ends at ${result.timeMs} ms`, `${startMs} ms`);
  }
}
