import type { Page } from '@playwright/test';

/** By tile, from the left. Each has one colour that nothing else on the page has. */
export const tileColor = (index: number) => [250, 10 + 20 * index, 200];

/** A picture of so many tiles. The rest of a stride after each is a gap. */
export async function stripOf(page: Page, tiles: number, side: number, stride = side, type = 'image/png') {
  const colors = Array.from({ length: tiles }, (_, index) => `rgb(${tileColor(index)})`);
  const bytes = await page.evaluate(
    async ({ colors, side, stride, type }) => {
      const canvas = new OffscreenCanvas(colors.length * stride, side);
      const context = canvas.getContext('2d')!;
      colors.forEach((fillStyle, index) =>
        Object.assign(context, { fillStyle }).fillRect(index * stride, 0, side, side),
      );
      return [...new Uint8Array(await (await canvas.convertToBlob({ type, quality: 1 })).arrayBuffer())];
    },
    { colors, side, stride, type },
  );
  return Buffer.from(bytes);
}

/** A tone after some silence, in 8 bits at 8 kHz. */
export function wavOf(seconds: number, silence = 0) {
  const wave = Buffer.from(
    Array.from({ length: seconds * 8000 }, (_, at) => (at < silence * 8000 ? 128 : 128 + 127 * Math.cos(at / 2))),
  );
  const head = Buffer.from('RIFF....WAVEfmt ....................data....');
  for (const [at, value] of [
    [4, 36 + wave.length],
    [16, 16],
    [20, 0x10001],
    [24, 8000],
    [28, 8000],
    [32, 0x80001],
    [40, wave.length],
  ])
    head.writeUInt32LE(value, at);
  return Buffer.concat([head, wave]);
}

export function dropFiles(page: Page, files: Record<string, Uint8Array>) {
  return page.evaluate(
    (files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, data] of files)
        dataTransfer.items.add(new File([Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0))], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    Object.entries(files).map(([name, data]) => [name, Buffer.from(data).toString('base64')]),
  );
}

/** Which of the strip's tiles fill at least a square's worth of an element. The stack is drawn a little dimmer. */
export async function tilesSeenIn(page: Page, selector: string) {
  const png = await page.locator(selector).first().screenshot();
  return page.evaluate(async (data) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0))]));
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
    context.drawImage(image, 0, 0);
    const [pixels, counts] = [context.getImageData(0, 0, image.width, image.height).data, Array(12).fill(0)];
    for (let at = 0; at < pixels.length; at += 4)
      if (pixels[at] > 210 && Math.abs(pixels[at + 2] / pixels[at] - 0.8) < 0.03)
        counts[Math.round(((pixels[at + 1] * 250) / pixels[at] - 10) / 20)]++;
    return counts.flatMap((count, index) => (count > 150 ? index : []));
  }, png.toString('base64'));
}
