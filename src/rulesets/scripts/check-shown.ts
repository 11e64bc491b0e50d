// What a script gives the page to show. A wrong value would otherwise fail only as it is drawn, and take the screen with it.
import { checkObject, refusal } from '../../engine/params';
import { checkParts, CUE_PARTS } from '../../engine/presentation/cues';
import { checkWords, isPhrase } from '../../engine/presentation/words';
import type { System } from '../../engine/system';

function checkAnyWords(name: string, words: unknown): void {
  if (!isPhrase(words)) checkWords(name, words);
  else {
    for (const [, gap] of words.phrase.matchAll(/\{(\d)\}/g))
      if (typeof words.facts[Number(gap)] !== 'number')
        checkAnyWords(`${name}.facts[${gap}]`, words.facts[Number(gap)]);
  }
}

function checkList(name: string, list: unknown, allowed: string, isRight: (item: never) => boolean): void {
  if (!Array.isArray(list) || !(list as never[]).every(isRight)) throw refusal(name, allowed, list);
}

const isText = (value: unknown): boolean => typeof value === 'string';

/** For what the function at a key of a declaration has returned. */
export function checkAnswer(key: string, answer: unknown): void {
  const name = `What ${key} returns`;
  const isNothing = answer === null || (answer === undefined && key !== 'value');
  if (key === 'label' || (['status', 'remark', 'banner', 'text', 'explain'].includes(key) && !isNothing))
    checkAnyWords(name, answer);
  else if (key === 'value' && !isNothing && !Number.isFinite(answer) && !isText(answer)) {
    if (typeof answer !== 'object') throw refusal(name, 'a number, text or null', answer);
    checkWords(name, answer);
  } else if (['max', 'tempo', 'worth'].includes(key) && !isNothing && !Number.isFinite(answer))
    throw refusal(name, ['number'], answer);
  else if (key === 'ignores') checkList(name, answer, 'a list of actions', isText);
  else if ((CUE_PARTS as readonly string[]).includes(key)) checkParts('A cue', { [key]: answer });
}

/** For the fields that the engine passes on unseen. */
export function checkShown({ name, params, stats, cues, ifBefore, standsInFor }: System): void {
  for (const [key, { description = '', ...param }] of Object.entries(params)) {
    checkWords(`${name}.${key}.description`, description);
    const { unit = '', choices = [], words = [], explain } = param as Partial<Record<string, unknown>>;
    for (const list of [[unit], choices, words])
      checkList(`${name}.${key}`, list, 'declared with texts for its unit and choices', isText);
    if (explain !== undefined && typeof explain !== 'function')
      throw refusal(`${name}.${key}.explain`, 'a function', explain);
  }
  for (const [key, { group = '', bands = [], replaces = [], order = 0 }] of Object.entries(stats)) {
    const path = `${name}.stats.${key}`;
    checkAnyWords(`${path}.group`, group);
    checkList(`${path}.bands`, bands, 'a list of { upTo, hue }', (band: (typeof bands)[0] | null) =>
      [band?.upTo, band?.hue].every(Number.isFinite),
    );
    checkList(`${path}.replaces`, replaces, 'a list of names', isText);
    if (!Number.isFinite(order)) throw refusal(`${path}.order`, ['number'], order);
  }
  for (const { text } of cues) if (text && typeof text !== 'function') checkAnyWords(`${name}'s cue's text`, text);
  for (const words of Object.values(checkObject(`${name}.ifBefore`, ifBefore)))
    checkAnyWords(`${name}.ifBefore`, words);
  if (!isText(standsInFor)) throw refusal(`${name}.standsInFor`, "a system's name", standsInFor);
}
