// The subagents that one session waits for. If a resume comes too late for one, its parent's call is
// held while it runs again, and then gets the new answer.
/** @import { Watched } from './agent.js' */
/** @import { Part } from './types.js' */
import { blocksText } from '../engine/index.js'
import { replaceEach } from '../portable.js'
import { guarded } from '../runtime/failures.js'
import { CONTINUER_DEFAULTS, OPENCODE } from '../spec.js'

export class Tasks {
  /** @type {Set<string>} */
  #awaited = new Set()

  /** @param {Map<string, Watched>} watchers */
  constructor(watchers) {
    this.watchers = watchers
  }

  /** @param {Part} part */
  notePart({ tool, state }) {
    const { status, metadata } = Object(state)
    if (tool !== OPENCODE.task_tool || !metadata?.sessionId) return
    if (status === 'running' && !metadata.background) this.#awaited.add(metadata.sessionId)
    else this.#awaited.delete(metadata.sessionId)
  }

  /** @param {string} subagent */
  has(subagent) {
    return this.#awaited.has(subagent)
  }

  /** @param {{output: string, metadata?: {sessionId?: string}}} result of any call, changed in place */
  async finish(result) {
    const id = result?.metadata?.sessionId ?? ''
    const child = this.has(id) ? this.watchers.get(id) : undefined
    if (!child?.resumer.isLate) return
    try {
      let turns = CONTINUER_DEFAULTS.maxConsecutive
      while (turns-- && (await child.resumer.isReady()) && this.has(id)) {
        const answer = blocksText((await child.voice.goOn()).parts)
        const between = (/** @type {string[]} */ tags) => tags[1] + answer + tags[2]
        result.output = replaceEach(OPENCODE.task_result, result.output, between)
      }
    } finally {
      if (child.resumer.isLate) child.dispose()
    }
  }

  /** The parent's turn has ended, and the host does not know that these were started again. */
  abandon() {
    for (const id of this.#awaited) guarded(() => this.watchers.get(id)?.voice.abort())()
    this.#awaited.clear()
  }
}
