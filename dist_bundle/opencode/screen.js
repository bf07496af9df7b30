// Generated from bundle_templates/opencode/screen.js. Do not edit.
// What the person is shown of one session.
/** @import { Client, Part } from './types.js' */
/** @import { Voice } from './voice.js' */

import { OPENCODE, PACKAGE } from '../spec.js'
import { forPerson } from './voice.js'

/** `opencode run` shows no toast, and exits when its turn ends. */
export const isHeadless = () =>
  process.argv.includes(OPENCODE.headless_command) &&
  !OPENCODE.interactive_flags.some((flag) => process.argv.includes(flag))

export class Screen {
  /** Lines for the conversation. A running turn would answer them, so they wait. @type {Part[]} */
  lines = []

  /** @param {Client} client @param {Voice} voice */
  constructor(client, voice) {
    this.client = client
    this.voice = voice
  }

  /** @param {string} message */
  async flash(message, variant = 'warning') {
    const body = { title: PACKAGE.name, message, variant, duration: OPENCODE.toast_ms }
    if (!isHeadless()) await this.client.tui.showToast({ body })
  }

  /** @param {string} text @param {object} [facts] for replay */
  keep(text, facts) {
    this.lines.push({ ...forPerson(text), metadata: facts && { [PACKAGE.name]: facts } })
  }

  /** Both now and for someone who comes back later. @param {string} text */
  async alert(text) {
    if (isHeadless()) return console.error(text)
    this.keep(text)
    await this.flash(text)
  }

  /** Only between turns, or on version 2 during a call. */
  async flush() {
    if (this.lines.length) await this.voice.add(this.lines.splice(0))
  }
}
