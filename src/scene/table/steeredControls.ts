import CameraControls from 'camera-controls';

/** The step of the first frame after a rest, whose own is seconds long, and the longest of any. */
const STEP = { first: 1 / 60, longest: 1 / 10 } as const;
const TURN = 2 * Math.PI;

/** Camera controls that take no input themselves, since only the gesture layer can tell an orbit from a grab. */
export class SteeredControls extends CameraControls {
  override connect(): void {}

  override update(seconds: number): boolean {
    return super.update(this._updatedLastTime ? Math.min(seconds, STEP.longest) : STEP.first);
  }

  zoomBy(factor: number): void {
    void this.zoomTo(this._zoomEnd * factor, true);
  }

  /** Drops the whole turns between where the camera is and where it is heading. */
  takeShortestWay(): void {
    this._spherical.theta += TURN * Math.round((this._sphericalEnd.theta - this._spherical.theta) / TURN);
  }

  /** Whether what is left of the way is too little to see. The controls would creep along it for another second. */
  get almostThere(): boolean {
    const [now, end] = [this._spherical, this._sphericalEnd];
    const gaps = [now.theta - end.theta, now.phi - end.phi, now.radius - end.radius, this._zoom - this._zoomEnd];
    return [...gaps, this._target.distanceTo(this._targetEnd)].every((gap) => Math.abs(gap) < 0.002);
  }

  /** Jumps to the end of the way, and says whether that moved the camera. */
  jumpToEnd(): boolean {
    const [now, end] = [this._spherical, this._sphericalEnd];
    const there = now.theta === end.theta && now.phi === end.phi && now.radius === end.radius;
    if (there && this._zoom === this._zoomEnd && this._target.equals(this._targetEnd) && !this._needsUpdate) {
      return false;
    }
    this.stop();
    return super.update(0);
  }
}
