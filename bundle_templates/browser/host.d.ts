// What DSH's page and the build supply, for type checking only.
declare module 'react' {
  export function createElement(type: unknown, props?: object | null, ...children: unknown[]): unknown
  export function useState<T>(initial: T): [T, (next: T | ((before: T) => T)) => void]
  export function useRef<T>(initial: T): { current: T }
  export function useEffect(effect: () => undefined | (() => void), inputs: unknown[]): void
}
declare module '@deepseek-ai/dsh-client-ui-primitives'

type Translate = (key: string, values?: object) => string
type SettingRule = import('../types/index.js').Rule
declare const SPEC: {
  name: string
  route: string
  pollMs: number
  style: string
  texts: Record<string, Record<string, string>>
  groups: { name: string; rules: SettingRule[] }[]
}
