import { freeCentre, insetsAround, scaleToFit, shapeOf } from '../../scene/table/freeArea.ts';
import type { Theme } from '../../scene/table/theme.ts';
import type { Prepared } from './prepared.ts';

/** Lays the picture where the camera will put the set, and the frame's buttons over it. */
export function placePicture(picture: HTMLImageElement, pictures: Prepared['pictures'], theme: Theme): void {
  const [page, gap] = [document.querySelector('.page'), document.querySelector('.gap')];
  if (!page || !gap) {
    return;
  }
  const [screen, insets] = [page.getBoundingClientRect(), insetsAround(gap, page)];
  const { size, set, spots, [theme]: address } = pictures[shapeOf(screen, insets)];
  const scale = scaleToFit(set, screen, insets);
  const centre = freeCentre(screen, insets);
  const elements = [picture, ...page.querySelectorAll<HTMLElement>('button.spot')];
  for (const [index, { x, y, width, height }] of [{ x: 0, y: 0, ...size }, ...spots].entries()) {
    const onScreen = { x: centre.x + x * scale, y: centre.y + y * scale, width: width * scale, height: height * scale };
    for (const [name, pixels] of Object.entries(onScreen)) {
      elements[index]?.style.setProperty(`--${name}`, `${pixels.toFixed(1)}px`);
    }
  }
  picture.src = address;
}
