// Generated from python/ai_look_up/engine/types/facts.py. Do not edit.
// @ts-nocheck
// What is measured of a call, and what is made of it.

/**
 * One simple command of a command line.
 * @typedef {object} Segment
 * @property {Array<string>} words
 * @property {Array<string>} outputs
 * @property {boolean} appends
 * @property {string} body
 * @property {string} joiner
 */

/**
 * @typedef {object} Heredoc
 * @property {string} marker
 * @property {Segment} segment
 */

/**
 * @typedef {object} Invocation
 * @property {Segment} segment
 * @property {Array<string>} variables
 * @property {Array<string>} words
 * @property {string} program
 * @property {string} phrase The program with its first argument, as in `git diff`.
 * @property {string} code
 */

/**
 * @typedef {object} Command
 * @property {string} shape The line without its incidental differences.
 * @property {string} folder Where it moves to first.
 * @property {string} role
 * @property {Array<string>} targets The files that it writes, with "" for one whose name is not known.
 * @property {boolean} appends
 * @property {boolean} sleeps
 * @property {boolean} watches
 * @property {boolean} detaches
 * @property {boolean} searches
 * @property {boolean} checks
 * @property {string} operand The last word of its first real command, which is most often a file.
 */

/**
 * What is remembered of a call. Each integer is a fingerprint, with 0 for none.
 * @typedef {object} Facts
 * @property {number} key Of the tool and all its arguments.
 * @property {number} shape Of a command's shape, or else the key.
 * @property {boolean} is_command It is a shell command, other than a `cd` that worked.
 * @property {number} folder Of where a command ran.
 * @property {number} file Of the path that it wrote or read.
 * @property {number} file_name Of the file that it names, without its folder and ending.
 * @property {number} batch
 * @property {string} role Such as run, look, edit, move, sleep or poll.
 * @property {number} outcome Of its error, or else of its result without the parts that change on every run.
 * @property {number} verbatim Of its result as it came.
 * @property {number} error Of the lines that say what failed, whatever the exit status.
 * @property {boolean} failed The host says so, and it is not just a search that found nothing.
 * @property {boolean} modified It really changed a file that is no throwaway.
 * @property {boolean} reverted It put back what the file held before.
 * @property {boolean} many_lines Its result is too long to match another by chance.
 * @property {boolean} passed It shows no error, and it is a check, is silent or reports success.
 * @property {boolean} seen_before Its result is one that the agent has had, and no edit gave reason to look again.
 * @property {boolean} informative Its result has lines that the agent had not seen.
 * @property {boolean} waiting It waits for something that is alive.
 */

/**
 * Text that a file once held.
 * @typedef {object} Version
 * @property {number} file
 * @property {number} text
 */

/**
 * @typedef {object} FileChange
 * @property {string} kind One of none, new and revert.
 * @property {Array<Version>} versions Those to remember.
 */

/**
 * A call's facts, with what the state's owners need to take it in.
 * @typedef {object} Measurement
 * @property {Facts} facts
 * @property {Command | null} command
 * @property {Array<number>} unseen_lines
 * @property {Array<Version>} versions
 * @property {boolean} alive It waits for something that is alive, even if that does not excuse it.
 */

/**
 * @typedef {object} Finding
 * @property {string} trigger
 * @property {boolean} circling The results show it, so it is an alarm and no mere check-in.
 * @property {boolean} unless_changed It holds only if no file has changed unseen.
 * @property {number} count
 * @property {number} window
 */

/**
 * All that a reminder needs of its call, masked so that it can be stored.
 * @typedef {object} Subject
 * @property {string} label
 * @property {string} error
 * @property {string} advice
 * @property {number} shape
 * @property {number} batch
 */

export {}
