// The logarithmic scale and the colours that both charts share.

const SUFFIXES = ["", "k", "M", "G"];
const COLORS = 10;

/**
 * Returns a scale from 1 to the power of ten above the largest of some counts.
 * @param {number[]} counts
 */
export function logScale(counts) {
  const decades = Math.max(3, Math.ceil(Math.log10(Math.max(1, ...counts))));
  return {
    decades,
    /** Returns where a count lies, from 0 to 1. */
    at: (/** @type {number} */ nodes) => Math.log10(Math.max(nodes, 1)) / decades,
    ticks: Array.from({ length: decades + 1 }, (_, power) => ({ at: power / decades, label: 10 ** (power % 3) + SUFFIXES[Math.floor(power / 3)] })),
  };
}

/** @param {number} place of a stage among those compared */
export const colorAt = (place) => `var(--series-${place % COLORS})`;
