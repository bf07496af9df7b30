// The parts of opencode that the plugin uses, for type checking only.

/** @typedef {(options: {path?: {id: string}, body?: object, throwOnError?: boolean}) => Promise<{data: any}>} Route */
/**
 * @typedef {{session: Record<'get' | 'create' | 'delete' | 'prompt' | 'promptAsync' | 'abort', Route>,
 *   tui: {showToast: Route}, app: {log: Route}}} Client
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
