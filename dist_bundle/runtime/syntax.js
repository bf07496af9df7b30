// Generated from bundle_templates/runtime/syntax.js. Do not edit.
// Where a text stops being JSON. The engines' own messages do not reliably say.

const TOKEN = /"(?:[^"\\\n]|\\.)*"?|[\w.+-]+|[^ \t\r\n]/g
/** Between two tokens, one of these and the open brackets' partners finish any valid start. */
const ENDINGS = ['', ' 0', ':0', '"":0']

/** @param {string} text */
function isJson(text) {
  try {
    JSON.parse(text)
    return true
  } catch {
    return false
  }
}

/** @param {string[]} tokens */
function canBeFinished(tokens) {
  const closers = []
  for (const token of tokens) {
    if (token === '{' || token === '[') closers.push(token === '{' ? '}' : ']')
    else if (token === '}' || token === ']') closers.pop()
  }
  const [start, end] = [tokens.join(' '), closers.reverse().join('')]
  return ENDINGS.some((ending) => isJson(start + ending + end))
}

/** The line and column of the first token that cannot be right, found by halving. @param {string} text */
export function syntaxPosition(text) {
  const found = [...text.matchAll(TOKEN)]
  const tokens = found.map(([token]) => token)
  let [good, bad] = [0, tokens.length + 1]
  while (bad - good > 1) {
    const middle = (good + bad) >> 1
    if (canBeFinished(tokens.slice(0, middle))) good = middle
    else bad = middle
  }
  const lines = text.slice(0, found[good]?.index).split('\n')
  return `${lines.length}:${lines[lines.length - 1].length + 1}`
}
