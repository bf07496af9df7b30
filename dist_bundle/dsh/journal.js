// Generated from bundle_templates/dsh/journal.js. Do not edit.
// One agent's activity journal. Rows are written a moment later, off the tool call's path.
/** @import { Row } from '../engine/types/reports.js' */
/** @import { Watched } from './agent.js' */
import { FORMATS, STORAGE } from '../spec.js'
import { appendBounded, safeName, statePath } from '../storage/files.js'
import { guarded } from './failures.js'

export class Journal {
  /** @type {Row[]} */
  #rows = []
  /** @type {NodeJS.Timeout | undefined} */
  #timer

  /** @param {Watched} watched */
  constructor(watched) {
    this.watched = watched
  }

  /** @param {Row[]} rows */
  add(rows) {
    this.#rows.push(...rows)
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
    if (!rows.length) return
    const { agent, root, state } = this.watched
    // The state is in memory, so this row is all that `ai-look-up status` has to go by.
    if (rows.some((row) => row.type !== 'call'))
      rows.push({ type: 'status', ...this.watched.summary() })
    const about = { host: 'dsh', session: agent.id, project: root, goal: state.goal.latest }
    const header = JSON.stringify({ type: 'session', version: FORMATS.journal, ...about })
    const text = rows.map((row) => `${JSON.stringify(row)}\n`).join('')
    appendBounded(statePath('journal', `j-${safeName(agent.id)}.jsonl`), text, `${header}\n`)
  }
}
