// The parts of opencode that the plugin uses, for type checking only.

/** @typedef {(...given: any[]) => Promise<any>} Route */
/**
 * The client of version 1, or the context of version 2. Each has only some of these.
 * @typedef {Record<'session' | 'tui' | 'app' | 'tool' | 'command', Record<string, Route>>
 *   & {event: {subscribe(): AsyncIterable<{type: string, data: any}>}}} Client
 */
/**
 * A request to the model, on version 2.
 * @typedef {{agent: string, system: Part[], tools: object, options: {maxTokens?: number},
 *   messages: {id?: string, role: string, content: Part[]}[]}} Draft
 */
/**
 * @typedef {{id: string, directory: string, title: string, parentID?: string, agent?: string,
 *   model?: {id: string, providerID: string, variant?: string},
 *   tokens?: {input: number}}} SessionInfo
 */
/** @typedef {{providerID: string, modelID: string, variant?: string}} Model */
/**
 * @typedef {{id: string, sessionID: string, role: string, agent?: string, model?: Model,
 *   time: {created: number, completed?: number}, system?: string, format?: object,
 *   tools?: object}} Message
 */
/** @typedef {{type: string, text?: string, [more: string]: unknown}} Part */
/** @typedef {{info: Message, parts: Part[]}} Entry */
/** @typedef {{type: string, properties: any}} BusEvent */

export {}
