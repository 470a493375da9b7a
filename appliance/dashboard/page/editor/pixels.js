/** Shrinks, squares and cuts up a photo. All that leaves here was drawn on a canvas, so it has no metadata. */

import { Problem } from "../core/requests.js";
import { t } from "../core/text.js";

const MOST_MEGAPIXELS = 65;
const MOST_MIB = 64;
const WORKING_SIDE = 2400;
const SHEET_SIDE = 1600;
/** A slanted photo changes the paper's shape by up to this factor. */
const FORESHORTENING = 1.25;
/** This share is left off each edge, so that no strip of the table shows. */
const TRIM = 0.006;
/** Above 255, so that the paper's grain and a shadow's edge go too. */
const PAPER_LEVEL = 272;
const LIGHT_BLOCK = 64;
/** A JPEG smears a line's color about this far over the paper, which then seems brighter than it is. */
const SMEAR = 16;
const MOST_BRIGHTENING = 2.2;
const INK_BELOW = 190;
const PHOTO_START = /^(\xff\xd8\xff|\x89PNG|RIFF....WEBP|....ftyp)/s;

/** @param {HTMLCanvasElement} canvas */
export const penOf = (canvas) =>
  /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));

/** @param {HTMLCanvasElement} canvas */
const pixelsOf = (canvas) => penOf(canvas).getImageData(0, 0, canvas.width, canvas.height);

/** Returns the pen of a new canvas. @type {(width: number, height: number) => CanvasRenderingContext2D} */
function blank(width, height) {
  const size = { width: Math.ceil(width), height: Math.ceil(height) };
  const pen = penOf(Object.assign(document.createElement("canvas"), size));
  pen.imageSmoothingQuality = "high";
  pen.fillStyle = "#fff";
  return pen;
}

/** Returns the photo upright and small. Throws a Problem if it is no photo, or too large. @param {Blob} file */
export async function readPhoto(file) {
  if (file.size > MOST_MIB * 2 ** 20) throw new Problem(t("file-too-large", { limit: `${MOST_MIB} MiB` }));
  const start = String.fromCharCode(...new Uint8Array(await file.slice(0, 12).arrayBuffer()));
  const refusal = new Problem(/^....ftyp(hei|mif)/s.test(start) ? t("photo-refused.heic") : t("photo-refused"));
  if (!PHOTO_START.test(start)) throw refusal;
  // Loading reads only the header, so a huge picture is refused before it takes any memory.
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await new Promise((resolve) => (image.onload = image.onerror = resolve));
  URL.revokeObjectURL(image.src);
  const { naturalWidth: width, naturalHeight: height } = image;
  if (width * height > MOST_MEGAPIXELS * 1e6)
    throw new Problem(t("photo-refused.huge", { megapixels: MOST_MEGAPIXELS }));
  // An image element shows half of a cut-off file, where this fails.
  const whole = await createImageBitmap(file).catch(() => Promise.reject(refusal));
  const scale = Math.min(1, WORKING_SIDE / Math.max(whole.width, whole.height));
  const pen = blank(whole.width * scale, whole.height * scale);
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.drawImage(whole, 0, 0, pen.canvas.width, pen.canvas.height);
  whole.close();
  return pen.canvas;
}

/** @param {HTMLCanvasElement} photo */
export function turned(photo) {
  const pen = blank(photo.height, photo.width);
  pen.setTransform(0, 1, -1, 0, photo.height, 0);
  pen.drawImage(photo, 0, 0);
  return pen.canvas;
}

/**
 * Returns the paper as if seen from straight above, in even light.
 * @param {HTMLCanvasElement} photo
 * @param {Point[]} corners Clockwise from the top left.
 * @param {number} aspect The sheet's width over its height.
 * @param {boolean} keepShape Whether paper of another shape gets white margins, and is not stretched.
 */
export function squared(photo, corners, aspect, keepShape) {
  const quad = corners.map(([x, y]) => [x * (photo.width - 1), y * (photo.height - 1)]);
  const sides = quad.map(([x, y], index) => Math.hypot(x - quad[(index + 1) % 4][0], y - quad[(index + 1) % 4][1]));
  const seen = (sides[0] + sides[2]) / (sides[1] + sides[3]);
  const shape = keepShape && Math.max(seen / aspect, aspect / seen) > FORESHORTENING ? seen : aspect;
  const sheet = blank(SHEET_SIDE * Math.min(1, aspect), SHEET_SIDE / Math.max(1, aspect));
  const { width, height } = sheet.canvas;
  const paper = new ImageData(Math.min(width, Math.ceil(height * shape)), Math.min(height, Math.ceil(width / shape)));

  // The projection of the unit square onto the four corners.
  const [[x0, y0], [x1, y1], [x2, y2], [x3, y3]] = quad;
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const tiltU = (skewX * (y3 - y2) - (x3 - x2) * skewY) / area;
  const tiltV = ((x1 - x2) * skewY - skewX * (y1 - y2)) / area;
  const [from, to] = [pixelsOf(photo), paper].map(({ data }) => new Uint32Array(data.buffer));
  const [photoWidth, paperWidth, paperHeight] = [photo.width, paper.width, paper.height];
  for (let index = 0; index < to.length; index++) {
    const u = TRIM + ((1 - 2 * TRIM) * (index % paperWidth)) / paperWidth;
    const v = TRIM + ((1 - 2 * TRIM) * Math.floor(index / paperWidth)) / paperHeight;
    const depth = 1 + tiltU * u + tiltV * v;
    const x = (x0 + (x1 - x0 + tiltU * x1) * u + (x3 - x0 + tiltV * x3) * v) / depth;
    const y = (y0 + (y1 - y0 + tiltU * y1) * u + (y3 - y0 + tiltV * y3) * v) / depth;
    to[index] = from[Math.round(y) * photoWidth + Math.round(x)] ?? 0xffffffff;
  }
  liftShadows(paper);
  sheet.fillRect(0, 0, width, height);
  sheet.putImageData(paper, (width - paper.width) >> 1, (height - paper.height) >> 1);
  return sheet.canvas;
}

/** Takes the brightest patch of each block for bare paper, and brings it up to white. @param {ImageData} paper */
function liftShadows(paper) {
  const { data, width, height } = paper;
  const [smooth, small] = [blank(width, height), blank(width / SMEAR, height / SMEAR)];
  smooth.putImageData(paper, 0, 0);
  small.drawImage(smooth.canvas, 0, 0, small.canvas.width, small.canvas.height);
  const { data: patches, width: wide, height: high } = pixelsOf(small.canvas);
  const coarse = blank(width / LIGHT_BLOCK, height / LIGHT_BLOCK);
  const blocks = pixelsOf(coarse.canvas);
  const [across, down, brightest] = [blocks.width, blocks.height, blocks.data.fill(255 / MOST_BRIGHTENING)];
  for (let index = 0; index < wide * high; index++) {
    const row = Math.floor((Math.floor(index / wide) * down) / high);
    const block = 4 * (row * across + Math.floor(((index % wide) * across) / wide));
    brightest[block] = Math.max(brightest[block], ...patches.subarray(4 * index, 4 * index + 3));
    brightest[block + 3] = 255;
  }
  coarse.putImageData(blocks, 0, 0);
  smooth.drawImage(coarse.canvas, 0, 0, width, height);
  const light = pixelsOf(smooth.canvas).data;
  for (let index = 0; index < data.length; index++) data[index] *= PAPER_LEVEL / light[index & ~3];
}

/**
 * Returns what is drawn inside the loop, cut close, or nothing if the paper there is bare.
 * @type {(sheet: HTMLCanvasElement, loop: Point[]) => HTMLCanvasElement | undefined}
 */
export function cutOut(sheet, loop) {
  const { width, height } = sheet;
  const pen = blank(width, height);
  loop.forEach(([x, y]) => pen.lineTo(x * width, y * height));
  pen.clip();
  pen.drawImage(sheet, 0, 0);
  const { data } = pixelsOf(pen.canvas);
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] < 255 || Math.min(data[at], data[at + 1], data[at + 2]) > INK_BELOW) continue;
    const [x, y] = [(at / 4) % width, Math.floor(at / 4 / width)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  if (right <= left || bottom <= top) return undefined;
  const margin = Math.ceil(Math.max(right - left, bottom - top) / 12);
  const figure = blank(right - left + 2 * margin, bottom - top + 2 * margin);
  figure.roundRect(0, 0, figure.canvas.width, figure.canvas.height, 3 * margin);
  figure.clip();
  figure.drawImage(pen.canvas, margin - left, margin - top);
  return figure.canvas;
}
