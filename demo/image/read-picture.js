import { quote } from '../ui/format.js';

const MAX_PIXELS = 1280 * 720;
const MAX_SIDE = 4096;

/**
 * Decodes a picture, scaled down where it has more pixels than the sliders can follow.
 * @param {File} file
 */
export async function readPicture(file) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
  } catch {
    throw new Error(`${quote(file.name)} is not a picture that this browser can read. Try a PNG, JPEG or WebP.`);
  } finally {
    URL.revokeObjectURL(image.src);
  }

  const { naturalWidth, naturalHeight } = image;
  const scale = Math.min(
    1,
    Math.sqrt(MAX_PIXELS / (naturalWidth * naturalHeight)),
    MAX_SIDE / Math.max(naturalWidth, naturalHeight),
  );
  const width = Math.max(1, Math.round(naturalWidth * scale));
  const height = Math.max(1, Math.round(naturalHeight * scale));

  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, height);
  try {
    return { picture: context.getImageData(0, 0, width, height), wasScaled: scale < 1 };
  } catch (error) {
    const cause = 'as with an SVG that embeds HTML';
    throw new Error(`This browser will not hand over the pixels of ${quote(file.name)}, ${cause}. Save it as a PNG.`, {
      cause: error,
    });
  }
}
