// Generated from bundle_templates/opencode/resumer.js. Do not edit.
// Resumes one session's stalled turns from inside the turn, since `opencode run` and a subagent end
// with theirs. The host waits for no plugin there, so a resume can come too late.
/** @import { Watched } from './agent.js' */
/** @import { Entry } from './types.js' */
/** @import { Ending } from '../types/index.js' */
import { isVisible } from '../hosts/opencode/reading.js'
import { awaited } from '../runtime/failures.js'
import { closeTurn } from '../runtime/waits.js'
import { maySendBack, sendBack } from '../session/closing.js'
import { noteResumed, resumeFor, resumeMessage } from '../session/resuming.js'
import { CONTINUER_DEFAULTS } from '../spec.js'
import { forModel, isHeadless } from './voice.js'

export class Resumer {
  /** The resume that the model has not been sent yet. One that sends it back has no kind.
   * @type {{kind: string, text: string, stored: Promise<unknown>} | undefined} */
  #unread
  /** Settles once it is known whether the turn is sent back. @type {Promise<unknown> | undefined} */
  closing
  #calledOff = 0

  /** @param {Watched} watched */
  constructor(watched) {
    this.watched = watched
  }

  /** For a reply that would complete the turn. */
  async onLastReply() {
    const { core, reading, unfinished } = this.watched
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
    if (resume) return this.#send(resume.kind, resumeMessage(core, resume.kind, CONTINUER_DEFAULTS))
    if (!maySendBack(core)) return
    // Version 1's `run` exits at once and ends every review, so it has only the required check.
    if (isHeadless()) return this.#send('', sendBack(core, ending, Date.now(), 0))
    this.closing = awaited(() => this.#close(ending))()
    await this.closing
  }

  /** @param {Ending} ending */
  async #close(ending) {
    const [before, most] = [this.#calledOff, CONTINUER_DEFAULTS.maxConsecutive]
    const text = await closeTurn(this.watched, ending, most, () => this.#calledOff !== before)
    await this.#send('', text)
  }

  /** @param {string} kind @param {string} text */
  async #send(kind, text) {
    if (!text) return
    this.#unread = { kind, text, stored: this.watched.voice.add([forModel(text)]) }
    try {
      await this.#unread.stored
    } catch (error) {
      this.callOff()
      throw error
    }
  }

  /** @param {Entry[]} messages those of a request that is about to be made */
  onRequest(messages) {
    if (!this.#unread) return this.callOff()
    // The host stores a message before its parts, and may read it in between.
    const { kind, text } = this.#unread
    if (!messages.slice(-2).some(({ parts }) => parts.some((part) => part.text === text)))
      messages.at(-1)?.parts.push(forModel(text))
    if (kind) noteResumed(this.watched.core, kind, Date.now())
    this.callOff()
  }

  get isLate() {
    return Boolean(this.#unread)
  }

  /** A turn that could not be sent back has an ending that says what it lacks. */
  get leavesAStall() {
    return Boolean(this.#unread?.kind)
  }

  /** Whether the resume is still wanted once it has been stored. */
  async isReady() {
    await this.#unread?.stored
    return this.isLate
  }

  callOff() {
    this.#unread = this.closing = undefined
    this.#calledOff += 1
  }
}
