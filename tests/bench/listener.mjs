// The cost of the bundle's listeners. Reads the workload's templates from standard input.
import { readFileSync } from 'node:fs'
import { apply as applyContinuer } from '../../dist_bundle/continue.js'
import { apply } from '../../dist_bundle/index.js'
import { fakeDsh } from '../support/fake-dsh.mjs'

const { command, output } = JSON.parse(readFileSync(0, 'utf8'))
const host = fakeDsh()
apply(host.ctx)
applyContinuer(host.ctx)

function call(agent, index) {
  const exec = { name: 'bash', arguments: { command: command.replaceAll('@', index) } }
  const result = {
    isError: false,
    content: [{ type: 'text', text: output.replaceAll('@', index) }],
  }
  const start = performance.now()
  agent.event('step/start')
  agent.result(exec, result)
  agent.sent.length = 0
  return performance.now() - start
}

async function heap() {
  await new Promise((done) => setTimeout(done, 300))
  globalThis.gc()
  return process.memoryUsage().heapUsed / 1e6
}

function sessions(count) {
  for (let session = 0; session < count; session++) {
    const agent = host.addAgent(`short-${count}-${session}`, process.cwd())
    for (let index = 0; index < 20; index++) call(agent, index)
    agent.dispose()
  }
}

const agent = host.addAgent('long', process.cwd())
let [total, early, earlyHeap] = [0, 0, 0]
for (let index = 0; index < 100_000; index++) {
  total += call(agent, index)
  if (index === 199) early = -total
  if (index === 399) early += total
  if (index === 4999) earlyHeap = await heap()
}
const callsGrowth = (await heap()) - earlyHeap
sessions(50)
const before = await heap()
sessions(1000)
const sessionsGrowth = (await heap()) - before
const keys = Array.from({ length: 500_000 }, (_, index) => [`key-${(index * 7919) % 500_009}`, 1])
const wideCall = { name: 'import', arguments: Object.fromEntries(keys) }
const wideStart = performance.now()
agent.result(wideCall, { isError: false, content: [] })
const wide = performance.now() - wideStart
host.unload()
console.log(
  JSON.stringify({ early: early / 200, mean: total / 100_000, callsGrowth, sessionsGrowth, wide }),
)
