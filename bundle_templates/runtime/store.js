// One agent's record and journal. Both are written a moment later, off the tool call's path.
/** @import { Agent, Row, Session } from '../types/index.js' */
import { say } from '../engine/index.js'
import { exitRow, journalHeader, noteHostGone } from '../session/agent.js'
import { DEFAULTS, FORMATS, STORAGE } from '../spec.js'
import { exists, move, readText } from '../storage/files.js'
import {
  agentKey,
  appendRows,
  completed,
  journalPath,
  parseRecord,
  readJournal,
  recordPath,
  writeRecord,
} from '../storage/formats.js'
import { sessionInJournal } from '../storage/old-journals.js'
import { guarded, report, reported } from './failures.js'

export class Store {
  /** @type {Row[]} */
  #rows = []
  /** @type {NodeJS.Timeout | undefined} */
  #timer
  #isUsed = false
  /** A later release has written the record, which is left as it is. */
  #isNewer = false

  /** @param {string} id @param {() => Agent} agent */
  constructor(id, agent) {
    this.key = agentKey(id)
    this.path = recordPath(this.key)
    this.journal = journalPath(this.key)
    this.agent = agent
  }

  /** @returns {Session | null} */
  read() {
    if (!exists(this.path)) {
      const rows = readJournal(this.journal)
      return rows.length ? sessionInJournal(rows) : null
    }
    const [version, stored] = parseRecord(readText(this.path))
    if (stored && version === FORMATS.state) return completed(stored)
    this.#isNewer = version > FORMATS.state
    const file = this.#isNewer ? this.path : `${this.path}.damaged`
    if (!this.#isNewer) move(this.path, file)
    report(say(DEFAULTS.language, this.#isNewer ? 'error.newer' : 'error.state', { file, version }))
    return null
  }

  /** With no rows, it notes that the session has changed. @param {Row[]} rows */
  add(rows = []) {
    this.#rows.push(...rows)
    this.#isUsed ||= rows.length > 0
    const save = guarded(() => this.save())
    this.#timer ??= setTimeout(save, STORAGE.journal_flush_ms).unref()
    if (this.#rows.length >= STORAGE.journal_buffer_rows) save()
  }

  /** For what must survive a restart, even in a session that has had no turn. */
  keep() {
    this.#isUsed = true
    this.save()
  }

  /** The user who keeps no journal has nothing of a session on disk. */
  save() {
    clearTimeout(this.#timer)
    this.#timer = undefined
    const [agent, rows] = [this.agent(), this.#rows.splice(0)]
    if (!(this.#isUsed || exists(this.path)) || !agent.settings.journal) return
    if (!this.#isNewer) writeRecord(this.path, { ...agent.session, problems: reported() })
    if (rows.length) appendRows(this.journal, journalHeader(agent), rows)
  }

  /** The agent is gone, or the host is going. */
  close() {
    const agent = this.agent()
    noteHostGone(agent.session)
    if (this.#isUsed && agent.settings.enabled) this.#rows.push(exitRow(agent, Date.now()))
    this.save()
  }
}
