// Runs the built bundle for the Python tests: one JSON request a line in, one reply a line out.
import { createInterface } from 'node:readline'
import { pathToFileURL } from 'node:url'
import { fakeDsh } from '../support/fake-dsh.mjs'
import { fakeOpencode } from '../support/fake-opencode.mjs'

const load = (name) => import(pathToFileURL(`${process.argv[2]}/${name}.js`))

const operations = {
  async call({ module, name, args }) {
    const result = (await load(module))[name](...args)
    return { result: result ?? null, args }
  },

  async engine({ events, settings }) {
    const [{ observe }, { newState }, { journalRows }, { statusText, summarise }] =
      await Promise.all(
        ['core', 'state', 'wording/journal', 'wording/status'].map((name) =>
          load(`engine/${name}`),
        ),
      )
    const state = newState(events[0].t)
    const [touched, backlog] = [[], []]
    const { addToBacklog, digestBacklog, requestFor } = await load('engine/wording/reviews')
    const { inLanguage } = await load('engine/signals/goal')
    const steps = events.map(({ touches, ...event }) => {
      if (touches) touched.push(event.t)
      if (event.type === 'answer') event.id = state.reviews.pending[0]?.id ?? ''
      const effects = observe(state, event, settings, (since) => touched.some((t) => t > since))
      addToBacklog(backlog, state, event, settings)
      for (const review of effects.filter((each) => each.type === 'review'))
        Object.assign(
          review,
          requestFor(state, backlog, review, inLanguage(settings, state).language),
        )
      return {
        effects,
        rows: journalRows(state, event, effects, settings),
        calls: state.totals.calls,
      }
    })
    digestBacklog(state, backlog)
    return { steps, state, status: statusText(summarise(state, settings, []), settings.language) }
  },

  async environment({ variables }) {
    for (const name of Object.keys(process.env))
      if (name.startsWith('LOOKUP_')) delete process.env[name]
    Object.assign(process.env, variables)
    return null
  },

  async start({ root, t }) {
    await this.advance({ t })
    this.host?.unload()
    this.host = fakeDsh()
    ;(await load('index')).apply(this.host.ctx, { llm_review: false })
    this.agent = this.host.addAgent('fixture', root)
    return null
  },

  async opencode({ root, t, inputs }) {
    await this.advance({ t })
    if (root) {
      await this.opencodeHost?.unload()
      this.opencodeHost = await fakeOpencode((await load('opencode/server')).default, root)
    }
    return await this.opencodeHost.take(inputs)
  },

  async advance({ t }) {
    Date.now = performance.now = () => t
  },

  async dsh({ t, inputs }) {
    await this.advance({ t })
    for (const { type, data, exec, result } of inputs) {
      if (exec) this.agent.result(exec, result)
      else this.agent.event(type, data)
    }
    return this.agent.sent.splice(0)
  },
}

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line)
  try {
    console.log(JSON.stringify({ value: await operations[request.operation](request) }))
  } catch (error) {
    console.log(JSON.stringify({ error: error.stack }))
  }
}
