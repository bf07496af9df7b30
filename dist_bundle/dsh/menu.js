// Generated from bundle_templates/dsh/menu.js. Do not edit.
// The language of our entries in the slash menu. DSH translates only its own.

let speak = (/** @type {string} */ _) => {}

/**
 * Registers the commands, and again whenever the page's language is another.
 * @param {(language: string) => (() => void)[]} register returns what removes them
 * @param {string} chosen the user's setting, which wins unless it is `auto`
 */
export function keepMenu(register, chosen) {
  let language = chosen === 'auto' ? 'en' : chosen
  let removers = register(language)
  speak = (shown) => {
    if (chosen !== 'auto' || shown === language) return
    for (const remove of removers) remove()
    language = shown
    removers = register(language)
  }
}

/** @param {string} language that of a page which has just opened or changed it */
export const speakInMenu = (language) => speak(language)
