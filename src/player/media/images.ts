import { imageDimensionsFromData } from 'image-dimensions';
import { toUint8Array } from 'js-base64';
import { checkBytes, MAX_PIXELS, mediaProblem } from '../../formats/saves/media-limits';

/** Its size in bytes and in pixels is checked before it is decoded. */
export async function readImage(file: File, kind: 'skin' | 'backdrop'): Promise<ImageBitmap> {
  checkBytes(file.name, file.size, kind);
  const head = imageDimensionsFromData(new Uint8Array(await file.arrayBuffer()));
  if (!head) throw mediaProblem('notAnImage', file.name);
  if (head.width * head.height > MAX_PIXELS) throw mediaProblem('tooManyPixels', file.name);
  return createImageBitmap(file).catch(() => Promise.reject(mediaProblem('notAnImage', file.name)));
}

export function canvasOf(
  width: number,
  height: number,
  paint: (context: CanvasRenderingContext2D) => void,
): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (context) paint(Object.assign(context, { imageSmoothingQuality: 'high' }));
  return canvas;
}

/** At once, unlike `toBlob`, so that it can be had in the middle of a render. */
export function blobOf(canvas: HTMLCanvasElement, type = 'image/png'): Blob {
  return new Blob([new Uint8Array(toUint8Array(canvas.toDataURL(type).split(',')[1]))], { type });
}

const BACKDROP_PX = 1600;
/** Under this much of the well's ink, even a white picture leaves grey cells and small figures legible. */
const SHADE = 'rgb(6 8 15 / 0.82)';

/** No larger than a well needs. */
export async function shrunkBackdrop(file: File): Promise<File> {
  const image = await readImage(file, 'backdrop');
  const scale = Math.min(BACKDROP_PX / Math.max(image.width, image.height), 1);
  const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
  return new File(
    [
      blobOf(
        canvasOf(width, height, (context) => context.drawImage(image, 0, 0, width, height)),
        'image/jpeg',
      ),
    ],
    file.name,
  );
}

/** The CSS background. It lasts until `ending` is aborted. */
export function backdropOf(picture: Blob, ending: AbortSignal): string {
  const url = URL.createObjectURL(picture);
  ending.addEventListener('abort', () => URL.revokeObjectURL(url));
  return `linear-gradient(${SHADE}, ${SHADE}), url("${url}") center / cover var(--ink-deep)`;
}
