// Calls the routes of dsh/routes.js.

/** @param {string} name @param {Record<string, string>} query @param {object} [body] */
export async function callHost(name, query, body) {
  const options = body && {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  }
  // The path is relative, since DSH may be served under a prefix.
  const path = `${SPEC.route.slice(1)}/${name}?${new URLSearchParams(query)}`
  const response = await fetch(path, options)
  if (!response.ok) throw new Error(`HTTP ${response.status} ${await response.text()}`)
  return response.json()
}

let lastCall = Promise.resolve()

/** Waits for the calls before it, so none overtakes another. @type {typeof callHost} */
export function callHostInTurn(name, query, body) {
  lastCall = lastCall.catch(() => {}).then(() => callHost(name, query, body))
  return lastCall
}
