// The parts of DSH that the plugin uses, for type checking only.

/** @typedef {{type: string, text?: string}} Block */
/** @typedef {{id: string, role: string, content: Block[], source: Record<string, string>}} Message */
/**
 * @typedef {{id: string, requestHeader(): {config: Model} | undefined,
 *   header: {version: number, cwd?: string, origin?: string, parentSession?: string}}} Session
 */
/** @typedef {{provider: string, model: string}} Model */
/**
 * @typedef {{id: string, session: Session, status: string, options: Model,
 *   inbox: {remove(id: string): void, nextStep: Message[]},
 *   inject(message: Message): void, steer(message: Message): void,
 *   followup(message: Message): void, whenIdle(): Promise<void>,
 *   cancel(cause: {kind: string, reason: string}, options: {keepInbox: boolean}): void,
 *   runMaintenance(job: (signal: AbortSignal) => Promise<void>): Promise<void>}} Agent
 */
/** @typedef {{type: string, index: number, blockType: string, text: string,
 *   reason?: {kind: string}}} Chunk */
/**
 * @typedef {{agent: Agent, signal: AbortSignal, retryPolicy?: {mode: string}, failure: {code: string,
 *   status?: number, message: string, providerRetryAfterMs?: number}}} RequestError
 */
/** @typedef {{type: string, data: any}} SessionEvent */
/**
 * @typedef {{name: string, arguments: unknown, rootCallId: string, agent?: Agent,
 *   parent?: unknown, signal?: AbortSignal}} Execution
 */
/** @typedef {{isError: boolean, content: Block[], value?: any, concludesTurn?: boolean}} Result */
/**
 * @typedef {{on(name: string, listener: (...args: any[]) => unknown): void,
 *   get(service: string): any,
 *   effect(setup: () => () => unknown): void,
 *   inject(services: string[], ready: (ctx: any) => void): void,
 *   agents: {get(id: string): Agent | undefined}}} Context
 */
/** Whether a command was done, and what it prints. @typedef {[boolean, string]} Outcome */

export {}
