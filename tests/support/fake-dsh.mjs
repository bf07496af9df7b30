// The least of a DSH that the rows need, for tests of decisions and for the benchmark.
// Behaviour that depends on the host itself is tested against a real one.

export function fakeDsh() {
  const [listeners, agents, cleanups, commands] = [new Map(), new Map(), [], new Map()]
  const emit = (name, ...args) => {
    for (const listener of listeners.get(name) ?? []) listener(...args)
  }
  const ctx = {
    agents,
    on: (name, listener) => listeners.set(name, [...(listeners.get(name) ?? []), listener]),
    get: () => undefined,
    effect: (setup) => cleanups.push(setup()),
    inject: (_, ready) =>
      ready({ connection: {}, commands: { register: (each) => commands.set(each.name, each) } }),
  }
  function addAgent(id, cwd) {
    const sent = []
    const send = (message) => sent.push(message.content[0].text)
    const agent = {
      id,
      sent,
      status: 'idle',
      session: { id, header: { version: 4, cwd }, requestHeader() {} },
      inbox: { nextStep: [], remove() {} },
      inject: send,
      steer: send,
      followup: send,
      cancel() {},
      whenIdle: async () => {},
      runMaintenance: (job) => job(new AbortController().signal),
      event: (type, data = {}) => emit('session/event', agent.session, { type, data }),
      result: (exec, result) => emit('tools/result', { ...exec, agent }, result),
      /** Whether the turn may end, since no listener has steered it on. */
      async stopping() {
        const [before, { signal }] = [sent.length, new AbortController()]
        for (const listener of listeners.get('agent/turn-stopping') ?? [])
          await listener({ agent, signal })
        return sent.length === before
      },
      dispose() {
        agents.delete(id)
        emit('agent/disposed', { agent })
      },
    }
    agents.set(id, agent)
    return agent
  }
  const unload = () => {
    for (const cleanup of cleanups) cleanup()
  }
  return { ctx, addAgent, commands, unload }
}
