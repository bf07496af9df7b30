// Generated from python/ai_look_up/types/facts.py. Do not edit.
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
 * @property {string} check `tests`, `build`, or "" for a command that is neither.
 */

/**
 * @typedef {object} Command
 * @property {Array<Invocation>} runs Its simple commands, but for those that only change the folder.
 * @property {string} shape The line without its incidental differences.
 * @property {string} folder The folder named by its last `cd`, or "" if there is none.
 * @property {string} role
 * @property {Array<string>} targets The files that it writes, with "" for one whose name is not known.
 * @property {boolean} appends
 * @property {boolean} sleeps
 * @property {boolean} creates It writes a file from start to end.
 * @property {number} pause How many seconds it sleeps.
 * @property {string} program The program of its first real command.
 * @property {Array<string>} scripts The script files that it runs.
 * @property {boolean} inline It runs code that it carries.
 * @property {boolean} idles It does nothing but print its own words.
 * @property {boolean} steps It checks out the next revision of a search.
 * @property {boolean} undoes It fetches files back from version control, or copies over one.
 * @property {boolean} slow Though it only reads or writes files, it may take long, as an install does.
 * @property {boolean} tidies Whatever it writes, it only stages, commits or deletes.
 * @property {boolean} watches
 * @property {boolean} detaches
 * @property {boolean} hides_status Its exit status may be that of a filter or a fallback.
 * @property {boolean} hides_pause It sleeps in a loop or in inline code, so only the clock can tell for how long.
 * @property {boolean} searches
 * @property {boolean} checks
 * @property {string} operand The last word of its first real command, which is most often a file.
 * @property {string} subjects What it works on: its first real command without the options.
 * @property {boolean} acts It may have effects that its output does not show.
 * @property {boolean} commits
 */

/**
 * What is remembered of a call. Each integer is a fingerprint, with 0 for none.
 * @typedef {object} Facts
 * @property {number} n
 * @property {number} t `n` is the call's number in the session, and `t` is its steady time.
 * @property {number} key Identifies the exact call: the tool and all its arguments.
 * @property {number} shape Identifies a command without its incidental differences. For other calls it is `key`.
 * @property {number} program Identifies a command's program, or else the tool.
 * @property {boolean} is_command It is a shell command, other than a `cd` that worked in silence.
 * @property {number} folder Identifies where a command ran.
 * @property {number} file Identifies the file that it changed.
 * @property {number} file_name Identifies the file that it changed, or else the one that it names.
 * @property {Array<number>} path_tails Identify that path and each of its tails, longest first: see signals.paths.
 * @property {number} stem Identifies the changed file by its name without folder or ending, as scripts are known.
 * @property {number} target Identifies what it works on, whatever its options.
 * @property {number} batch
 * @property {string} role Such as run, look, edit, move, sleep or poll.
 * @property {number} outcome Identifies its error, or else its result without the parts that change on every run.
 * @property {number} verbatim Identifies its result exactly as printed, with times and ids still in it.
 * @property {number} error Identifies the lines that say what failed, whatever the exit status.
 * @property {number} what_fails Identifies the error without the values that tests compare.
 * @property {boolean} failed The host says that it failed, and it is not just a search that found nothing.
 * @property {boolean} modified It really changed a file that is no throwaway.
 * @property {boolean} reverted It put back what the file held before.
 * @property {boolean} whole It wrote a file from start to end.
 * @property {boolean} checks It runs a test, a build or a lint. Behind a pipe, only one that reports success counts.
 * @property {boolean} many_lines Its result is too long to match another by chance.
 * @property {boolean} passed It is a command that shows no error, and it is a check, is silent or reports success.
 * @property {boolean} repeats_result The agent has had this very result, and no edit gave it a reason to look again.
 * @property {boolean} has_new_lines The result has whole lines that the agent had not seen.
 * @property {boolean} has_few_new_words Nearly all the words of the result are known, even if its lines are new.
 * @property {boolean} resembles_earlier Both the call and its result share most of their words with one earlier call.
 * @property {boolean} waiting It waits for something that is alive.
 * @property {boolean} pending Its result says that something is still under way, or the agent slept long before it.
 * @property {boolean} probe It runs a script that the agent wrote, or inline code that changes no file.
 * @property {boolean} may_act It succeeded, and may have had effects that cannot be seen, as a database update has.
 * @property {Progress} progress
 */

/**
 * Whether a call got somewhere, and what is needed to tell that of later calls.
 * @typedef {object} Progress
 * @property {string} kind moving-error, moving-value, moving-gauge, new-error, new-result and new-target, or "".
 * @property {number} wording Identifies an error wherever it lies, or a short result without ids and echoed words.
 * @property {number} outline Identifies the words of a failed call's whole result, without those that hold a digit.
 * @property {Array<number>} positions The last numbers in a failed call's result, in hundredths.
 * @property {number} heading 1 or -1 if they have risen or fallen since the last such failure, and else 0.
 * @property {Array<number>} gauge The numbers of the result's last gauge of how much is done or left, in hundredths.
 * @property {number} gauge_heading
 * @property {number} time The milliseconds that a failed call's error speaks of, as a test of speed does.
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
 * @property {Array<Version>} versions The texts before and after the change, to be remembered.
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
 * @property {number} cause A fingerprint of the one line that best says what failed, without its numbers.
 * @property {number} whole A fingerprint of the call together with its outcome.
 */

/**
 * How a call's words compare with those of earlier calls. Each share is in percent.
 * @typedef {object} Reading
 * @property {Sketch} sketch
 * @property {Array<number>} unseen_words
 * @property {number} old_words The share of its result's words that were seen before, or that the call itself holds.
 * @property {number} learned How many of its result's words are new.
 * @property {number} old_lines
 * @property {number} like_input How much the call resembles the closest earlier one of the same role.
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
 * Describes the last call, and the last one that was no sleep. Written by signals.waiting.
 * @typedef {object} Wait
 * @property {boolean} slept
 * @property {number} pause
 * @property {boolean} alive
 * @property {boolean} excused The user has listed it as a poller, or dismissed its activity.
 * @property {number} shape
 * @property {number} outcome
 * @property {boolean} moved Its result differs from that of the poll before.
 * @property {boolean} only_watching It watches something that does not claim to be under way.
 * @property {number} unchanged How many polls in a row have shown the same.
 * @property {number} since The working time at the first of those polls.
 * @property {number} retry_pause How many seconds it slept before the last try.
 * @property {boolean} gave_up It kills a job whose last polls showed no change.
 * @property {boolean} backs_off It retries a failure after pauses that have grown.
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
 * @property {string} path The file that it changed, or "".
 * @property {Wait} wait
 */

/**
 * What a test runner's summary says.
 * @typedef {object} Tally
 * @property {number} failed
 * @property {number} passed
 * @property {number} skipped
 * @property {number} ran
 * @property {Array<string>} names The first tests that failed, masked.
 * @property {boolean} in_parts The runner prints many summaries, and a pipe may have cut some off.
 */

/**
 * One run of tests or of a build.
 * @typedef {object} Check
 * @property {number} key Identifies the command, whatever tests it is told to leave out. 0 if it picks its own.
 * @property {string} command As it is shown, masked.
 * @property {number} exclusions How many of its options leave tests out.
 * @property {boolean} of_tests
 * @property {boolean | null} passed None while that is not known.
 * @property {boolean} stale Source has changed since.
 * @property {Tally | null} tally
 * @property {number} required A fingerprint of the user's `check`, if it is that very command. Otherwise 0.
 * @property {string} job The job in which it runs, if it is in the background.
 */

/**
 * A check that has failed, and has not passed whole since.
 * @typedef {object} Suite
 * @property {number} key
 * @property {number} ran
 * @property {number} skipped
 * @property {number} exclusions These three are from when it failed.
 * @property {string} weakened If it has passed since, `excluded` by an option or with `fewer` tests. Otherwise "".
 */

/**
 * What a stretch has changed and checked. Written by signals.work, which replaces its parts.
 * @typedef {object} Work
 * @property {boolean} changed
 * @property {boolean} failed The last call failed, not counting notes and to-do lists.
 * @property {string} error Its error, masked, if nothing has been changed and no summary of tests says it.
 * @property {Check | null} check
 * @property {Check | null} unread The last whose result is not known, as in the background, until its summary is read.
 * @property {Array<Suite>} suites
 * @property {Check | null} required The last run of the required check, unless anything has been changed since.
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
 * @property {boolean} circling The results show circling, so it is an alarm and not a check-in.
 * @property {boolean} unless_changed It is void if a look at the disk shows that a file has changed.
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
 * @property {number} failure
 * @property {number} batch
 * @property {Array<number>} cover The keys that stand for this call with this kind of result: see signals.activity.
 * @property {Array<number>} activity The keys by which other calls of the same activity are known: see signals.activity.
 */

/**
 * A reply that repeats itself without end, by the sentence that takes up most of it.
 * @typedef {object} Loop
 * @property {string} sentence
 * @property {number} times
 */

/**
 * @typedef {object} Average
 * @property {string} name
 * @property {string} signal
 * @property {number} calls About how many calls it remembers.
 */

/**
 * The children of node n are 2n+1, for an input of at most the cut, and 2n+2.
 * @typedef {object} Tree
 * @property {Array<string>} inputs The input that each node reads, or "" for a leaf.
 * @property {Array<number>} cuts
 * @property {Array<number>} values Each node's value, in thousandths of the log of the odds.
 */

export {}
