// Several agents of one project in the built DSH adapter. It reads all steps, and prints what each drew.
import { readFileSync } from 'node:fs'
import { setImmediate } from 'node:timers/promises'
import { apply } from '../../dist_bundle/index.js'
import { fakeDsh } from '../support/fake-dsh.mjs'

const { root, steps } = JSON.parse(readFileSync(0, 'utf8'))
const [known, said] = [new Set(), []]
let host

function start() {
  host?.unload()
  host = fakeDsh()
  apply(host.ctx, {})
}

function agentFor({ id, parent }) {
  if (host.ctx.agents.has(id)) return host.ctx.agents.get(id)
  const agent = host.addAgent(id, root)
  if (parent) Object.assign(agent.session.header, { origin: 'subagent', parentSession: parent })
  if (known.has(id)) agent.session.requestHeader = () => ({})
  known.add(id)
  return agent
}

for (const step of steps) {
  Date.now = performance.now = () => step.t
  if (step.restart || !host) start()
  const agent = agentFor(step)
  for (const { type, data, exec, result } of step.inputs) {
    if (exec) agent.result(exec, result)
    else if (type !== 'turn/end' || (await agent.stopping())) agent.event(type, data)
  }
  if (step.command) {
    const [name, ...words] = step.command.split(' ')
    const number = step.number && said.at(-1).match(step.number)[1]
    const rawInput = [...words, number].join(' ')
    agent.sent.push((await host.commands.get(`lookup-${name}`).handler({ agent, rawInput })).text)
  }
  await setImmediate()
  said.push(agent.sent.splice(0).join('\n\n'))
}
host.unload()
console.log(JSON.stringify(said))
