// Resumes one session's stalled turns from inside the turn, since `opencode run` and a subagent end
// with theirs. The host waits for no plugin there, so a resume can come too late.
/** @import { Watched } from './agent.js' */
/** @import { Entry } from './types.js' */
import { isVisible } from '../hosts/opencode/reading.js'
import { noteResumed, resumeFor, resumeMessage } from '../session/resuming.js'
import { CONTINUER_DEFAULTS } from '../spec.js'
import { forModel } from './voice.js'

export class Resumer {
  /** The resume that the model has not been sent yet.
   * @type {{kind: string, text: string, stored: Promise<unknown>} | undefined} */
  #unread

  /** @param {Watched} watched */
  constructor(watched) {
    this.watched = watched
  }

  /** For a reply that would complete the turn. */
  async onLastReply() {
    const { core, reading, voice, unfinished } = this.watched
    const { reply } = reading
    const ending = {
      reason: 'completed',
      visible: isVisible(reply),
      words: reply.words,
      // `opencode run` prints every reply, but a parent gets only its subagent's last.
      replaces: Boolean(core.session.parent),
      planning: reply.is_planning,
      ...unfinished,
    }
    const resume = resumeFor(core, ending, Date.now(), CONTINUER_DEFAULTS)
    if (!resume) return
    const text = resumeMessage(core, resume.kind, CONTINUER_DEFAULTS)
    this.#unread = { kind: resume.kind, text, stored: voice.add([forModel(text)]) }
    try {
      await this.#unread.stored
    } catch (error) {
      this.callOff()
      throw error
    }
  }

  /** @param {Entry[]} messages those of a request that is about to be made */
  onRequest(messages) {
    if (!this.#unread) return
    // The host stores a message before its parts, and may read it in between.
    const { text } = this.#unread
    if (!messages.slice(-2).some(({ parts }) => parts.some((part) => part.text === text)))
      messages.at(-1)?.parts.push(forModel(text))
    noteResumed(this.watched.core, this.#unread.kind, Date.now())
    this.callOff()
  }

  get isLate() {
    return Boolean(this.#unread)
  }

  /** Whether the resume is still wanted once it has been stored. */
  async isReady() {
    await this.#unread?.stored
    return this.isLate
  }

  callOff() {
    this.#unread = undefined
  }
}
