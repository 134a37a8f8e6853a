/** The value that this share of the others lie below: 0.5 gives the median, and 1 the greatest. */
export function percentile(values, share) {
  return values.toSorted((one, other) => one - other)[Math.floor((values.length - 1) * share)];
}
