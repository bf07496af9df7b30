// The least of an opencode that the adapter needs, for the shared fixtures.
// Behaviour that depends on the host itself is tested against a real one.

const SESSION = 'fixture'

export async function fakeOpencode(plugin, directory) {
  const done = async () => ({ data: { id: SESSION, directory, title: '' } })
  const client = {
    session: { get: done, prompt: done, promptAsync: done, abort: done },
    tui: { showToast: done },
    app: { log: done },
  }
  const hooks = await plugin.server({ client })
  const emit = (type, given) =>
    hooks.event({ event: { type, properties: { sessionID: SESSION, ...given } } })
  const user = { id: 'user', sessionID: SESSION, role: 'user', time: { created: 0 } }
  let [count, reply] = [0, '']

  /** Begins a reply, and returns what the plugin has added to the end of its request. */
  async function request(more) {
    reply = `reply-${++count}`
    emit('message.updated', { info: { id: reply, role: 'assistant', time: {}, ...more } })
    const messages = [{ info: { ...user, id: `before-${reply}` }, parts: [] }]
    await hooks['experimental.chat.messages.transform']({}, { messages })
    emit('message.part.updated', { part: { type: 'step-start', messageID: reply } })
    return messages.slice(1).map(({ parts }) => parts[0].text)
  }

  async function take(inputs) {
    const added = []
    for (const { prompt, part, begin, event } of inputs) {
      if (prompt) await hooks['chat.message']({}, { message: user, parts: prompt })
      if (part) emit('message.part.updated', { part: { ...part, messageID: reply } })
      if (event) emit(event)
      if (begin) added.push(...(await request(begin)))
    }
    return added
  }
  return { take, unload: hooks.dispose }
}
