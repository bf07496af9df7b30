/** @import { Finding } from '../types.js' */

/** @param {boolean} circling @param {number} count @returns {Finding} */
export const finding = (circling, count, window = 0, unlessChanged = false) => ({
  trigger: '',
  circling,
  unless_changed: unlessChanged,
  count,
  window,
})
