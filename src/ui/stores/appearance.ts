import { computed, effect, signal } from '@preact/signals';
import type { Appearance } from '../../player/looks/appearance';
import { settings } from './saves';

const system = { reducedMotion: signal(false), moreContrast: signal(false) };

const isHighContrast = computed(() => {
  const { contrast } = settings.value;
  return contrast === 'system' ? system.moreContrast.value : contrast === 'high';
});

const isMotionReduced = computed(() => {
  const { motion } = settings.value;
  return motion === 'system' ? system.reducedMotion.value : motion === 'reduced';
});

/** As text, so that a change of any other setting redraws nothing. */
const appearanceJson = computed(() => {
  const { palette, pieceColors, patterns, effects } = settings.value;
  return JSON.stringify({
    palette,
    pieceColors,
    hasPatterns: patterns,
    isHighContrast: isHighContrast.value,
    effects: isMotionReduced.value ? 'off' : effects,
  } satisfies Appearance);
});

/** What the settings name, once that has been read from storage. */
export const worn = signal<Pick<Appearance, 'skin' | 'backdrop'>>({});

export const appearance = computed((): Appearance => ({
  ...(JSON.parse(appearanceJson.value) as Appearance),
  ...worn.value,
}));

/** Follows the system's wishes, and tells the style sheets the outcome. */
export function watchAppearance(): void {
  for (const [wish, query] of [
    [system.reducedMotion, '(prefers-reduced-motion: reduce)'],
    [system.moreContrast, '(prefers-contrast: more)'],
  ] as const) {
    const media = matchMedia(query);
    wish.value = media.matches;
    media.addEventListener('change', () => (wish.value = media.matches));
  }
  effect(() => {
    Object.assign(document.documentElement.dataset, {
      motion: isMotionReduced.value ? 'reduced' : 'full',
      contrast: isHighContrast.value ? 'high' : 'normal',
      effects: appearance.value.effects,
    });
  });
}
