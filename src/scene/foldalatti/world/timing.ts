/** In units a second squared; a unit is 10 cm. */
export const GRAVITY = 98.1;
/**
 * About 170 steps a second: longer ones let pegs sink into the ramp. It is exact in binary, so that the world's count of
 * steps and ours cannot drift apart.
 */
export const STEP = 3 / 512;
/** A true fall is over in two frames of a slow device. */
export const SLOW_MOTION = 0.62;
