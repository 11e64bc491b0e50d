import { computed, effect, signal } from '@preact/signals';
import { PALETTES } from '../art/palette';
import { settings } from './saves';

const system = { reducedMotion: signal(false), moreContrast: signal(false) };

export const paletteName = computed(() => settings.value.palette);
export const palette = computed(() => PALETTES[paletteName.value]);
export const hasPatterns = computed(() => settings.value.patterns);

export const isHighContrast = computed(() => {
  const { contrast } = settings.value;
  return contrast === 'system' ? system.moreContrast.value : contrast === 'high';
});

const isMotionReduced = computed(() => {
  const { motion } = settings.value;
  return motion === 'system' ? system.reducedMotion.value : motion === 'reduced';
});

export const effectsLevel = computed(() => (isMotionReduced.value ? 'off' : settings.value.effects));

/** Follows the system's wishes, and tells the style sheets the outcome. */
export function watchLooks(): void {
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
      effects: effectsLevel.value,
    });
  });
}
