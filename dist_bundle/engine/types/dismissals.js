// Generated from python/ai_look_up/engine/types/dismissals.py. Do not edit.
// @ts-nocheck
// What the user can dismiss, and has.

/**
 * @typedef {object} Dated
 * @property {number} [t] When the user dismissed it.
 */

/**
 * An alarm or check-in, as something to dismiss. Its texts are masked.
 * @typedef {object} Dismissal
 * @property {number} [t] When the user dismissed it.
 * @property {Array<number>} keys What it covers: see signals.cover. The first gives it its number.
 * @property {string} evidence
 * @property {string} scope What it covers, in words. Empty for one of an earlier release, whose keys cover more.
 */

/**
 * Written by policy.dismissal. It outlives the stretch, since the user may write first.
 * @typedef {object} Dismissals
 * @property {Array<Dismissal>} shown The latest that the user could dismiss, oldest first.
 * @property {Array<Dismissal>} own Those that they have dismissed for this session.
 * @property {Array<number>} lasting The keys of those that they have dismissed for the project.
 * @property {Array<number>} activity All keys in force.
 */

/**
 * What follows /lookup-dismiss.
 * @typedef {object} Wish
 * @property {string} action One of dismiss, always, list and undo.
 * @property {number} number 0 if none was given.
 */

/**
 * What the user has dismissed for one project.
 * @typedef {object} Lasting
 * @property {Array<Dismissal>} dismissals
 * @property {string} damaged The file's path if it cannot be used, and else "".
 */

export {}
