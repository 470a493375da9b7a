/** Where each cell is on a sheet, in millimeters or in fractions of it. */

import { SHEET_MM } from "./facts.js";

/** @typedef {Pick<Layout, "columns" | "rows"> & { spots?: Mqtt.Spot[] }} Grid */

const { pitch, first } = SHEET_MM;

/** @type {Record<string, Point>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {(grid: Grid) => Point} */
export const sizeOf = ({ columns, rows }) => [2 * first[0] + (columns - 1) * pitch, 2 * first[1] + (rows - 1) * pitch];

/** @param {Grid} grid */
export const allCells = ({ columns, rows }) => [...Array(columns * rows).keys()];

/** Where the board has put the cell, or else over its sensor. @type {(grid: Grid, cell: number) => Mqtt.Spot} */
const spotOf = ({ columns, spots }, cell) =>
  spots?.find((spot) => spot.cell === cell) ?? { cell, column: cell % columns, row: Math.floor(cell / columns) };

/** In millimeters. @type {(grid: Grid, cell: number) => Point} */
export function centerOf(grid, cell) {
  const { column, row } = spotOf(grid, cell);
  return [first[0] + column * pitch, first[1] + row * pitch];
}

/** In fractions of the sheet. @type {(grid: Grid, cell: number) => Point} */
export function pointOf(grid, cell) {
  const [[x, y], [width, height]] = [centerOf(grid, cell), sizeOf(grid)];
  return [x / width, y / height];
}

/** @param {number[]} point */
export const atPoint = ([x, y]) => ({ "--x": x, "--y": y });

/** The attributes that put an element on a cell. Lower rows stand in front. @type {(grid: Grid, cell: number) => Attributes} */
export const onCell = (grid, cell) => ({
  ...atPoint(pointOf(grid, cell)),
  "--depth": 1 + Math.floor(cell / grid.columns),
});

/** @type {(layout: Layout, cell: number | undefined) => Place | undefined} */
export function placeOf(layout, cell = -1) {
  if (layout.start.includes(cell)) return 0;
  const index = layout.track.findIndex((space) => space.cell === cell);
  return index >= 0 ? index + 1 : Object.keys(layout.areas).find((area) => layout.areas[area].includes(cell));
}

/** Where a pointer is, in fractions of the sheet or photo that it has touched. @type {(event: MouseEvent) => Point} */
export function pointerPoint({ target, clientX, clientY }) {
  const sheet = /** @type {Element} */ (/** @type {Element} */ (target).closest(".board, .photo"));
  const { left, top, width, height } = sheet.getBoundingClientRect();
  return [(clientX - left) / width, (clientY - top) / height];
}

/** Counts in cells, with fractions. @type {(grid: Grid, event: MouseEvent) => { column: number, row: number }} */
export function gridPointUnder(grid, event) {
  const [column, row] = pointerPoint(event).map((share, axis) => (share * sizeOf(grid)[axis] - first[axis]) / pitch);
  return { column, row };
}

/** @type {(grid: Grid, event: MouseEvent) => number | undefined} */
export const cellUnder = (grid, event) => cellNear(grid, gridPointUnder(grid, event));

/** @type {(grid: Grid, cell: number, step: Point) => number | undefined} */
export function cellBeside(grid, cell, [across, down]) {
  const { column, row } = spotOf(grid, cell);
  return cellNear(grid, { column: column + across, row: row + down });
}

/** @type {(grid: Grid, point: { column: number, row: number }) => number | undefined} */
function cellNear(grid, { column, row }) {
  const spots = grid.spots?.length ? grid.spots : allCells(grid).map((cell) => spotOf(grid, cell));
  const distances = spots.map((spot) => Math.hypot(spot.column - column, spot.row - row));
  const nearest = Math.min(...distances);
  return nearest < 0.9 ? spots[distances.indexOf(nearest)].cell : undefined;
}
