// Generated from bundle_templates/dsh/stream.js. Do not edit.
// Watches a reply as it streams, and ends one that loops if the engine asks for that.
/** @import { Watched } from './agent.js' */
/** @import { Chunk } from './types.js' */
import { guarded } from '../runtime/failures.js'
import { growsIntoLoop } from '../runtime/watching.js'

export class Stream {
  /** By index, with how much of each has been looked at.
   * @type {Map<number, {type: string, text: string, judged: number}>} */
  #openBlocks = new Map()
  looped = false
  cut = false
  isOutOfTokens = false

  /** @param {Watched} watched */
  constructor(watched) {
    this.watched = watched
  }

  /** @param {Chunk} chunk */
  #take({ type, index, blockType, text, reason }) {
    this.watched.noteLife()
    if (type === 'finish') this.isOutOfTokens = reason?.kind === 'max-tokens'
    if (type === 'block-start')
      this.#openBlocks.set(index, { type: blockType, text: '', judged: 0 })
    if (type === 'block-end') this.#openBlocks.delete(index)
    const block = this.#openBlocks.get(index)
    if (this.looped || !block || !['text-delta', 'reasoning-delta'].includes(type)) return
    this.looped = growsIntoLoop(this.watched, block, text)
  }

  /**
   * A cut reply ends as any other does, so the turn and its /goal go on.
   * @param {AsyncIterable<Chunk>} source
   */
  async *pass(source) {
    const take = guarded((/** @type {Chunk} */ chunk) => this.#take(chunk))
    let isCut = false
    for await (const chunk of source) {
      yield chunk
      take(chunk)
      // Half a call must not be run.
      isCut = this.cut && [...this.#openBlocks.values()].every((it) => it.type !== 'tool-call')
      if (isCut) break
    }
    if (!isCut) return
    for (const [index, { type, text }] of this.#openBlocks) {
      yield { type: 'block-end', index, block: { type, text } }
    }
    yield { type: 'finish', reason: { kind: 'stop' } }
  }
}
