// Generated from python/ai_look_up/types/__init__.py. Do not edit.
// @ts-nocheck
// The shapes of the plain data that the packages share.
//
// Importing `typing` would add a fifth to a hook's time. So only a type checker reads the modules
// here, and at run time each of their names stands for `dict`, which is what a record is.
export * from './config.js'
export * from './events.js'
export * from './facts.js'
export * from './session.js'
export * from './settings.js'
export * from './state.js'
