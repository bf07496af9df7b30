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
 * A word of a command line, kept so that the line can be put together again.
 * @typedef {object} WrittenWord
 * @property {string} before The spaces and signs between the last word and this one.
 * @property {string} written
 * @property {string} text Without its quotation activity.
 * @property {boolean} opens It is the first word of a simple command.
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
 * @property {boolean} creates It writes a file from start to end.
 * @property {number} pause How many seconds it sleeps.
 * @property {string} program Of its first real command.
 * @property {Array<string>} scripts The script files that it runs.
 * @property {boolean} inline It runs code that it carries.
 * @property {boolean} idles It does nothing but print its own words.
 * @property {boolean} steps It checks out the next revision of a search.
 * @property {boolean} undoes It fetches files back from version control, or copies over one.
 * @property {boolean} slow Though it only reads or writes files, it may take long, as an install does.
 * @property {boolean} tidies It changes nothing but what is committed, or deletes.
 * @property {boolean} watches
 * @property {boolean} detaches
 * @property {boolean} searches
 * @property {boolean} checks
 * @property {string} operand The last word of its first real command, which is most often a file.
 */

/**
 * What is remembered of a call. Each integer is a fingerprint, with 0 for none.
 * @typedef {object} Facts
 * @property {number} n
 * @property {number} t These two are the call's number and its steady time.
 * @property {number} key Of the tool and all its arguments.
 * @property {number} shape Of a command's shape, or else the key.
 * @property {number} program Of a command's program, or of the tool.
 * @property {boolean} is_command It is a shell command, other than a `cd` that worked in silence.
 * @property {number} folder Of where a command ran.
 * @property {number} file Of the name of the file that it changed.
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
 * @property {boolean} passed It is a command that shows no error, and it is a check, is silent or reports success.
 * @property {boolean} repeats_result The agent has had this very result, and no edit gave it a reason to look again.
 * @property {boolean} has_new_lines The result has whole lines that the agent had not seen.
 * @property {boolean} has_few_new_words Nearly all the words of the result are known, even if its lines are new.
 * @property {boolean} resembles_earlier Both the call and its result share most of their words with one earlier call.
 * @property {boolean} made_progress The verdict on the four above: it worked, and it taught something, wrote something new or did a plain step on a new target.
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
 * @property {string} path
 * @property {Array<Version>} versions Those to remember.
 */

/**
 * A script that the agent wrote.
 * @typedef {object} Script
 * @property {number} name
 * @property {number} folder
 * @property {boolean} hinted It is named like a probe.
 * @property {boolean} ran
 * @property {boolean} throwaway
 */

/**
 * A few words of a call and of its result, chosen so that like texts have like sketches.
 * @typedef {object} Sketch
 * @property {Array<number>} asked
 * @property {Array<number>} got
 * @property {string} role
 * @property {number} error
 * @property {number} cause Of the one line that best says what failed, without its numbers.
 * @property {number} whole Of the call and its outcome.
 */

/**
 * A call's words against all that went before. Each share is in percent.
 * @typedef {object} Reading
 * @property {Sketch} sketch
 * @property {Array<number>} unseen_words
 * @property {number} old_words Of its result's words and numbers. Those of the call itself are old.
 * @property {number} learned How many are not.
 * @property {boolean} new_input The call holds a word not seen before.
 * @property {number} old_lines
 * @property {number} like_input How like an earlier call's it is.
 * @property {number} like_result
 * @property {number} like_both
 * @property {number} like_error
 * @property {number} like_results How many earlier results are much like it.
 * @property {boolean} repeated An earlier call was the same, and had the same result.
 * @property {boolean} error_met
 * @property {number} cause_met How many earlier errors had its cause.
 * @property {boolean} silent
 */

/**
 * signals.waiting: of the last call, and of the last one that was no sleep.
 * @typedef {object} Wait
 * @property {boolean} slept
 * @property {number} pause
 * @property {boolean} alive
 * @property {boolean} excused The user has said that this is wanted.
 * @property {number} shape
 * @property {number} outcome
 * @property {boolean} moved Its result differs from that of the poll before.
 * @property {boolean} only_watching It watches something that does not claim to be under way.
 * @property {number} unchanged How many polls in a row have shown the same.
 * @property {number} since Working time at the first of them.
 */

/**
 * A call's facts, with what the state's owners need to take it in.
 * @typedef {object} Measurement
 * @property {Facts} facts
 * @property {Command | null} command
 * @property {Array<number>} unseen_lines
 * @property {Array<Version>} versions
 * @property {Array<Script>} scripts The agent's own scripts, as they stand after this call.
 * @property {Reading} reading
 * @property {number} what_fails Of which things fail, whatever the numbers in the error.
 * @property {boolean} whole It wrote a file from start to end.
 * @property {Wait} wait
 */

/**
 * One of the things that drove the score, with its true count.
 * @typedef {object} Reason
 * @property {string} kind
 * @property {number} count
 * @property {number} window
 */

/**
 * @typedef {object} Finding
 * @property {string} trigger
 * @property {boolean} circling The results show it, so it is an alarm and no mere check-in.
 * @property {boolean} unless_changed It holds only if no file has changed unseen.
 * @property {number} count
 * @property {number} window
 * @property {Array<Reason>} reasons
 */

/**
 * All that a reminder needs of its call, masked so that it can be stored.
 * @typedef {object} Subject
 * @property {string} label
 * @property {string} error
 * @property {string} advice
 * @property {number} shape
 * @property {number} batch
 * @property {Array<number>} activity Fingerprints by which other calls of the same activity are known.
 */

export {}
