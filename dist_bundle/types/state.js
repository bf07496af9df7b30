// Generated from python/ai_look_up/types/state.py. Do not edit.
// @ts-nocheck
// One agent's state. Each part names the one module that writes it.
/** @import { Facts, Finding, Loop, Script, Sketch, Subject, Version, Wait, Work } from './facts.js' */

/**
 * @typedef {"unverified" | "blocked" | "stalled" | "error" | "waiting" | "silent" | "finished"} Stopped
 */

/**
 * A turn is idle if there has been none, or if the person knows why it ended.
 * @typedef {"idle" | "working" | Stopped} TurnState
 */

/**
 * Written by policy.turn. Its times are by the wall clock, and its texts are masked.
 * @typedef {object} Turn
 * @property {TurnState} state
 * @property {string} cause The `cause` of the stop event, or `question` if the turn closed with one.
 * @property {string} what The call that runs, the question, the error, or the evidence of the open spin.
 * @property {string} words The agent's last message.
 * @property {number} since The last sign of life.
 * @property {number} moves How many signs of life there have been. A timer starts again when this changes.
 * @property {boolean} due The person is to be told if nothing more happens.
 * @property {boolean} patient They are told only after `silence_minutes` or when the host exits, as they may be there.
 * @property {number} told A fingerprint of what they were told last.
 * @property {boolean} awaits It has ended, but a job or a goal may start another.
 * @property {number} until A usage limit or an outage is being waited out, until this time. Otherwise 0.
 * @property {number} alone_at When it was last known that none of its subagents was running.
 * @property {boolean} braked The brake has stopped it. That outlasts the brake itself, until the agent works again.
 * @property {boolean} by_budget It was the budget that applied the brake.
 * @property {string} because Why it has this ending, where the required check or a reviewer has decided that.
 */

/**
 * How a turn ends, for the continuer to judge.
 * @typedef {object} Ending
 * @property {string} reason `completed`, or the host's word for an error or a cancel.
 * @property {boolean} visible Its last reply had text or a call. Otherwise it is resumed, so in doubt this is true.
 * @property {string} words The text of that reply, if it made no call.
 * @property {boolean} replaces Another reply would take the place of the last words as the answer, as when headless.
 * @property {boolean} planning The host is in plan mode.
 * @property {boolean} awaits A job or a subagent is alive.
 * @property {boolean} delegated A subagent is known to be alive.
 */

/**
 * @typedef {object} Dated
 * @property {number} [t] When the user dismissed it.
 */

/**
 * An alarm or check-in, as something to dismiss. Its texts are masked.
 * @typedef {object} Dismissal
 * @property {number} [t] When the user dismissed it.
 * @property {Array<number>} keys What it covers: see signals.activity. The first gives it its number.
 * @property {string} evidence
 * @property {string} scope What it covers, in words.
 */

/**
 * Written by policy.dismissal. It outlives the stretch, since the user may write first.
 * @typedef {object} Dismissals
 * @property {Array<Dismissal>} shown The latest that the user could dismiss, oldest first.
 * @property {Array<Dismissal>} own Those that they have dismissed for this session.
 * @property {Array<number>} lasting The keys of those that they have dismissed for the project.
 * @property {Array<number>} activity All keys in force.
 */

/**
 * What follows /lookup-dismiss.
 * @typedef {object} Wish
 * @property {string} action One of dismiss, always, list and undo.
 * @property {number} number 0 if none was given.
 */

/**
 * What the user has dismissed for one project.
 * @typedef {object} Lasting
 * @property {Array<Dismissal>} dismissals
 * @property {string} damaged The file's path if it cannot be used, and else "".
 */

/**
 * What one event adds to a spin.
 * @typedef {object} Claim
 * @property {number} spin
 * @property {number} calls
 * @property {number} ms
 */

/**
 * What the latest event added to the ledger. The journal's rows are made from it.
 * @typedef {object} Booking
 * @property {number} ms A call's working time, which includes the model's before it, or a turn's closing time.
 * @property {Claim | null} claim
 */

/**
 * Running totals, which outlast the rotation of a journal. Written by signals.ledger.
 * @typedef {object} Ledger
 * @property {number} alarms
 * @property {number} spin_calls
 * @property {number} spin_ms
 * @property {number} worked Working time at the last call or human message.
 * @property {Array<number>} unclaimed The working time of each of the latest calls that belong to no spin as yet.
 * @property {number} newest The highest id of a spin that has been booked.
 * @property {number} counted The step count of the spin last booked, which shows whether a message added a step.
 * @property {Booking} latest
 */

/**
 * The session's clocks. Written by signals.times.
 * @typedef {object} Times
 * @property {number} began
 * @property {number} now
 * @property {number | null} uptime
 * @property {number} gap The working time that the last event added.
 * @property {boolean} asking The host waits for a person's approval or answer.
 * @property {number} awake Working time: not sleep, clock jumps or the pause between turns.
 * @property {number} worked Like `awake`, but a call that took hours counts in full. It measures what a spin cost.
 * @property {number} zone
 * @property {boolean} resting The turn has ended.
 * @property {boolean} from_host The host tells the model the time.
 * @property {number} human_at When the stretch began.
 * @property {number} woke_at When a timer last sent a prompt.
 * @property {number} set_back How far the clock has jumped back in all. Added to `now`, it gives a time that never does.
 */

/**
 * An item of the agent's to-do list. In a change to one item, "" leaves a field as it is.
 * @typedef {object} Todo
 * @property {string} id
 * @property {string} text
 * @property {string} status
 */

/**
 * What the user asked for. Written by signals.goal.
 * @typedef {object} Goal
 * @property {string} first
 * @property {Array<string>} earlier Instructions before the latest that may still be the task.
 * @property {string} latest
 * @property {string} urging The last prompt, if it only said to go on. It may do so on a condition.
 * @property {string} whole At night, the last prompt that the others hold only the beginning of.
 * @property {string} objective The objective of the host's /goal.
 * @property {string} language The language of the user's prompts.
 */

/**
 * The session's counts. Written by signals.memory.
 * @typedef {object} Totals
 * @property {number} calls
 * @property {number} modifications
 * @property {number} failures
 * @property {number} resumes
 * @property {number} spins
 * @property {boolean} out_of_resumes
 * @property {string} stall The kind of unfinished turn on which the resumes ran out.
 * @property {string} last_mark
 */

/**
 * A background job that may still be running. Written by signals.waiting.
 * @typedef {object} Job
 * @property {string} id
 * @property {number} since
 */

/**
 * What the agent has done and seen in this stretch. Written by signals.memory.
 * @typedef {object} Memory
 * @property {Array<Facts>} recent The calls that count towards the triggers.
 * @property {Array<number>} lines
 * @property {Array<number>} words
 * @property {Array<Sketch>} sketches
 * @property {Array<Version>} versions
 * @property {Array<Script>} scripts
 * @property {number} folder
 * @property {number} revision How many steps a search through revisions has taken.
 */

/**
 * A command that has failed in the same way on each of its last `count` runs.
 * @typedef {object} Streak
 * @property {number} shape
 * @property {number} what_fails
 * @property {number} count
 * @property {number} n The number of its last run.
 */

/**
 * The score and its inputs. Written by signals.trend.
 * @typedef {object} Trend
 * @property {Record<string, number>} inputs The counts, and each signal's running averages in ten-thousandths.
 * @property {number} calls How many calls have counted since the score last started afresh.
 * @property {number} score
 * @property {Array<Streak>} failing
 * @property {number} rewritten The file that was last edited.
 * @property {boolean} finished The piece of work at hand has been committed or ticked off.
 */

/**
 * The agent's messages since it last did something new. Written by signals.replies.
 * @typedef {object} Sayings
 * @property {Array<Array<number>>} sketches
 * @property {number} alike How many of them are like the last, itself included.
 * @property {number} in_a_row How many have come since the last call.
 * @property {number} compactions How many compactions have come since the last call.
 * @property {Loop | null} loop Set if the last reply went round the same sentences.
 */

/**
 * How long the agent has gone without changing a file. Written by signals.times.
 * @typedef {object} Idleness
 * @property {number} since Working time at the last modification.
 * @property {number} disk_since
 * @property {number} calls How many calls have counted since the last modification or reminder.
 * @property {number} reported How long the idleness had lasted at the last reminder that long-idle matched.
 * @property {number} learned
 * @property {number} learned_call `learned` is the working time, and this the call, of the last modification or new result.
 */

/**
 * One activity that has drawn an alarm, until the agent recovers from it.
 * @typedef {object} Spin
 * @property {number} id
 * @property {number} first_call
 * @property {number} began
 * @property {number} ms The working time that the ledger has booked to it.
 * @property {string} trigger
 * @property {string} evidence What its latest alarm found, worded for a person.
 * @property {string} error The error of the call that drew that alarm, or "".
 * @property {number} failure
 * @property {number} shape This and `failure` identify the failing call that it is about, or are 0.
 * @property {Array<number>} cover The keys of the dismissals that would end it, with those of its latest alarm first.
 * @property {Array<number>} activity The keys by which a call is known to belong to it: see signals.activity.
 * @property {boolean} broad One of its alarms was for a general lack of progress, and not for one repeated call.
 * @property {number} calls
 * @property {number} points What its steps and alarms have earned towards the final level: see policy.spins.
 * @property {boolean} hard Its last step failed with no edit since the previous try. Always so if `evidence` is off.
 * @property {boolean} advancing Its last step was part of a round that got somewhere.
 * @property {boolean} wasteful Its last step may count towards the brake: see policy.spins.
 * @property {boolean} confirmed A reviewer has found it stuck.
 * @property {boolean} measured One of its alarms rests on the calls themselves, and not on a reviewer's word.
 * @property {boolean} excused An on-track verdict has held it back.
 * @property {number} level
 * @property {number} alarms How many alarms it has drawn, including those that `max_reminders` kept from the agent.
 * @property {number} since_alarm
 * @property {number} after_final
 * @property {number} other_work How many productive calls of other work have come since its last step.
 * @property {number} reviews
 */

/**
 * The spins that are open. Written by policy.spins.
 * @typedef {object} Spins
 * @property {Array<Spin>} open
 * @property {number} current The id of the spin that the last call belongs to, or 0.
 * @property {number} held_until Up to this call, an on-track verdict holds back the final level and the brake.
 */

/**
 * What is needed to space reminders out. Written by policy.escalation.
 * @typedef {object} Escalation
 * @property {Array<string>} fired
 * @property {number | null} since_alarm
 * @property {number | null} since_reminder
 * @property {number} reminded_batch
 * @property {number | null} last_check_in
 * @property {number} quiet_until
 */

/**
 * When the agent was last told the time, and how many times. Written by policy.reminding.
 * @typedef {object} Ticks
 * @property {number} last
 * @property {number} count
 */

/**
 * A reminder that waits for a look at the disk. Written by policy.reminding.
 * @typedef {object} Held
 * @property {Array<Finding>} findings
 * @property {Subject} subject
 */

/**
 * @typedef {"final" | "brake" | "budget" | "limit" | "exhausted" | "unwatched" | "test" | Stopped} AlertEvent
 */

/**
 * What a person is told of, masked.
 * @typedef {object} Alert
 * @property {AlertEvent} event
 * @property {string} task
 * @property {string} what
 * @property {number} since When it began, by the wall clock.
 * @property {number} zone
 * @property {number} calls
 * @property {number} minutes
 * @property {string} subagent
 * @property {Dismissal | null} dismissal
 * @property {number} attempts How many earlier attempts at the task have ended on the same failure.
 * @property {boolean} is_repeat The person has had a notice of those.
 * @property {string} error The error that a spin meets, or that ended the turn.
 * @property {string} words The agent's last message.
 * @property {Work} work
 */

/**
 * Something that subagents have reported, and the person has been told of.
 * @typedef {object} Cause
 * @property {number} key
 * @property {string} first The event and the subagent of the first report.
 * @property {number} reports
 * @property {number} told_at
 */

/**
 * A subagent that needs a person. Written by policy.family.
 * @typedef {object} Stuck
 * @property {string} name
 * @property {Alert} alert
 * @property {boolean} told The parent's model has been told.
 */

/**
 * This agent as one of several attempts at a task. Written by policy.series.
 * @typedef {object} Series
 * @property {Array<string>} tried Its latest calls that failed or changed a file, masked.
 * @property {Array<number>} asked The failures that have been looked for in other attempts.
 * @property {number} failure The failure on which earlier attempts have ended, or 0.
 * @property {number} earlier How many of them there were.
 * @property {Array<string>} theirs What they tried.
 * @property {boolean} told The person has been sent a notice of this agent's spin, or of the series.
 * @property {boolean} told_brake And one of a brake, which a notice of the spin does not stand for.
 */

/**
 * What has been done about the agent's attempts to end its turn. Written by policy.closing.
 * @typedef {object} Closing
 * @property {number} checks How often it has been sent back to the required check.
 * @property {number} warned_at Its count of calls when it was last sent back with a failure of that check.
 * @property {boolean} owes The required check was owed after the last call.
 * @property {number} shorts How often it has been resumed after stopping short.
 * @property {string} verdict
 * @property {string} reason What a reviewer makes of the ending at hand, and why.
 */

/**
 * Usage limits and outages. Written by policy.limits.
 * @typedef {object} Waits
 * @property {number} tries
 * @property {number} first How many waits there have been since the model last answered, and when they began.
 * @property {number} told The end of the last wait that the person was told of.
 */

/**
 * What all the agents that share a budget have used.
 * @typedef {object} Spent
 * @property {number} since
 * @property {number} calls
 * @property {number} tokens
 * @property {boolean} is_shared It belongs to a run of `ai-look-up night`, so no message starts it afresh.
 */

/**
 * Written by policy.budget.
 * @typedef {object} Budget
 * @property {Spent} spent
 * @property {number} limits A fingerprint of the limits for which the next two hold.
 * @property {boolean} warned
 * @property {string} stop Why the budget has stopped the agent, or "".
 */

/**
 * Everything since a person last wrote. Their next message resets it.
 * @typedef {object} Stretch
 * @property {Memory} memory
 * @property {Work} work
 * @property {Wait} wait
 * @property {Trend} trend
 * @property {Idleness} idleness
 * @property {Sayings} sayings
 * @property {Escalation} escalation
 * @property {Spins} spins
 * @property {Series} series
 * @property {Closing} closing
 * @property {Waits} waits
 * @property {string} brake Why the brake has stopped the agent, or "". Written by policy.brake.
 * @property {Ticks} ticks
 * @property {Held | null} held
 */

/**
 * @typedef {object} Sent
 * @property {number} call
 * @property {string} trigger
 * @property {string} level
 * @property {string} course
 * @property {number} shape
 * @property {number} repeats
 */

/**
 * The reminders that were sent. Written by policy.reminding.
 * @typedef {object} History
 * @property {number} count
 * @property {Array<Sent>} latest
 * @property {string} evidence
 * @property {string} text This and `evidence` describe the latest reminder.
 */

/**
 * @typedef {object} Digested
 * @property {number} n
 * @property {string} call
 * @property {string} result
 * @property {boolean} failed
 * @property {number} key
 * @property {number} outcome This and `key` identify the whole result and the whole call, or are 0.
 */

/**
 * @typedef {object} Pending
 * @property {string} id
 * @property {string} route
 * @property {string} cause
 * @property {number} call
 * @property {number} t
 * @property {boolean} overtaken The turn ended or a person stepped in after the request, so its verdict is stale.
 */

/**
 * @typedef {object} Verdict
 * @property {number} call
 * @property {string} route
 * @property {string} verdict
 * @property {string} reason
 * @property {string} suggestion
 * @property {string} error
 * @property {boolean} stale
 * @property {boolean} unsure It is a bad verdict whose probability is too low to act on.
 */

/**
 * The second opinions that were asked for and given. Written by policy.reviews.
 * @typedef {object} Reviews
 * @property {Array<Digested>} digest
 * @property {Array<Pending>} pending
 * @property {Array<Verdict>} verdicts
 * @property {number} requests
 * @property {number} spent
 * @property {number} tokens An estimate of what all requests have cost.
 * @property {number} last_call The call at which the reviewer was last asked.
 * @property {number} gap How many calls must follow that before a doubt asks again, or 0 if none has asked yet.
 * @property {number} human_call How many calls had been made when a person last wrote.
 * @property {number} quiet_since
 * @property {number} quiet_since_call Working time and calls at the last human message, reminder or drift check.
 */

/**
 * @typedef {object} State
 * @property {Times} times
 * @property {Goal} goal
 * @property {Array<Todo>} todos The agent's to-do list. Written by signals.calls.
 * @property {string} todos_for The user's latest instruction at the time when the list was last changed.
 * @property {Totals} totals
 * @property {Array<Job>} jobs
 * @property {History} history
 * @property {Reviews} reviews
 * @property {Dismissals} dismissals
 * @property {Ledger} ledger
 * @property {Turn} turn
 * @property {Budget} budget
 * @property {Array<Stuck>} children
 * @property {Array<Cause>} causes policy.family: why subagents have needed a person since one last wrote.
 * @property {Array<number>} scheduled signals.goal: fingerprints of the prompts that the agent has scheduled.
 * @property {number} last_tick signals.goal: the fingerprint of the scheduled prompt that came last.
 * @property {number} brake_offs engine.state: how often the brake has been found switched off.
 * @property {Stretch} stretch
 */

/**
 * What policy.resuming remembers. It is kept apart, since resuming needs no detector.
 * @typedef {object} Continuer
 * @property {number} count
 * @property {number | null} last
 * @property {boolean} announced An announced step was resumed, and no real work has followed.
 * @property {boolean} called The turn, with those that resumed it, has made a real call.
 * @property {number} answer_calls After so many more calls, the agent's last words no longer count as the turn's answer.
 */

/**
 * @typedef {object} Decision
 * @property {string} action
 * @property {number} delay
 */

export {}
