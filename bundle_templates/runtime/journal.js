// One agent's activity journal. Rows are written a moment later, off the tool call's path.
/** @import { Row } from '../engine/types/reports.js' */
/** @import { Agent } from '../session/types.js' */
import { journalHeader, settingsOf, summaryOf } from '../session/standing.js'
import { STORAGE } from '../spec.js'
import { safeName } from '../storage/formats.js'
import { guarded } from './failures.js'
import { appendBounded, statePath } from './files.js'
import { keptOf } from './recovery.js'

export class Journal {
  /** @type {Row[]} */
  #rows = []
  /** @type {NodeJS.Timeout | undefined} */
  #timer
  #used = false

  /** @param {Agent} agent */
  constructor(agent) {
    this.agent = agent
    this.path = statePath('journal', `j-${safeName(agent.id)}.jsonl`)
  }

  /** @param {Row[]} rows */
  add(rows) {
    this.#rows.push(...rows)
    this.#used ||= rows.length > 0
    // A headless run exits as soon as its turn has ended.
    if (
      this.#rows.length >= STORAGE.journal_buffer_rows ||
      rows.some((row) => row.type === 'stop')
    ) {
      guarded(() => this.flush())()
    } else if (rows.length) {
      this.#timer ??= setTimeout(
        guarded(() => this.flush()),
        STORAGE.journal_flush_ms,
      ).unref()
    }
  }

  flush() {
    clearTimeout(this.#timer)
    this.#timer = undefined
    const rows = this.#rows.splice(0)
    if (rows.some((row) => row.type !== 'call')) rows.push(this.#status())
    if (rows.length) this.#write(rows)
  }

  /** For a problem that came with no event. */
  addStatus() {
    if (this.#wanted) this.#write([...this.#rows.splice(0), this.#status()])
  }

  /** The agent is gone, or the host is going. */
  close() {
    clearTimeout(this.#timer)
    const last = [this.#status(), { type: 'exit', t: Date.now() }]
    if (this.#wanted) this.#write([...this.#rows.splice(0), ...last])
  }

  get #wanted() {
    const { enabled, journal } = settingsOf(this.agent)
    return this.#used && enabled && journal
  }

  /** The state is in memory, so this row is all that `ai-look-up status` and a restart go by. */
  #status() {
    return { type: 'status', ...summaryOf(this.agent), kept: keptOf(this.agent.session.state) }
  }

  /** @param {Row[]} rows */
  #write(rows) {
    const text = rows.map((row) => `${JSON.stringify(row)}\n`).join('')
    appendBounded(this.path, text, `${JSON.stringify(journalHeader(this.agent))}\n`)
  }
}
