/**
 * The template's square, in mm: it fits between the margins of A4 and of Letter. A ruler runs down a `strip` on its
 * left and another along its foot, and the block's outline lies in the middle of the `room` that they leave.
 */
export const TEMPLATE = { side: 176, strip: 10, room: 166, ruler: 150 } as const;
