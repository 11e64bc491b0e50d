import { test, type Page } from '@playwright/test';
import { misfitsOf } from './misfits';

const PHONES = [
  [320, 568],
  [360, 640],
  [375, 553],
  [667, 280],
];
const LAPTOP = [1280, 720];

/** Returns a function that looks at the page in every size, and notes what does not fit. */
export function lookingAt(page: Page, faults: string[]) {
  return async (stop: string) => {
    for (const [width, height] of [...PHONES, LAPTOP]) {
      const isTouch = width < LAPTOP[0];
      await page.setViewportSize({ width, height });
      await page.evaluate(async (isTouch) => {
        document.body.dispatchEvent(
          isTouch ? new PointerEvent('pointerdown', { pointerType: 'touch' }) : new KeyboardEvent('keydown'),
        );
        for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      }, isTouch);
      faults.push(...(await misfitsOf(page, isTouch)).map((fault) => `${stop}, ${width}×${height}: ${fault}`));
      if (process.env.SCREENSHOTS)
        await page.screenshot({
          path: `${process.env.SCREENSHOTS}/${`${test.info().title.slice(3, 5)} ${stop} ${width}`.replace(/ +/g, '-')}.png`,
        });
    }
  };
}
