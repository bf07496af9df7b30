/** @import { Finding } from '../types.js' */

/** @param {boolean} circling @param {number} count @returns {Finding} */
export const finding = (circling, count, window = 0) => ({ trigger: '', circling, count, window })
