// Sends one notice from the built bundle, and prints its failures. With `leave`, it exits as DSH does.
import { readFileSync } from 'node:fs'
import { reported } from '../../dist_bundle/runtime/failures.js'
import { leaveNotices, notify } from '../../dist_bundle/runtime/notify.js'
import { NOTIFY } from '../../dist_bundle/spec.js'

const { words, message, event, limits, leave } = JSON.parse(readFileSync(0, 'utf8'))
Object.assign(NOTIFY, limits)
// A notice does not keep its host alive.
setInterval(() => {}, 1000)
const sent = notify(words, { message, event }, 'en')
await (leave ? leaveNotices() : sent)
console.log(reported().join('\n'))
process.exit()
