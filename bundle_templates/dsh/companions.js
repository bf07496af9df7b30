// What each row keeps for the live agents, by agent id. Either row may be off.
/** @import { Watched } from './agent.js' */
/** @import { Resumer } from './resumer.js' */

/** @type {Map<string, Watched>} */
export const watchers = new Map()

/** @type {Map<string, Resumer>} */
export const resumers = new Map()
