// Generated from the server's frames and API schemas by `npm run types`. Do not edit.

/**
 * @typedef {object} Accepted
 * @property {string} race
 * @property {string} play
 */

/**
 * @typedef {object} Activity
 * @property {Invitation[]} invitations
 * @property {UnfinishedPlay[]} plays
 * @property {RaceAtAnyTime[]} turns
 * @property {RaceAtAnyTime[]} results
 * @property {OnlinePlayer[]} online
 * @property {Decision[]} decisions
 * @property {Notice[]} notices
 */

/**
 * @typedef {Activity & { type: "activity" }} ActivityFrame
 */

/**
 * @typedef {object} Aid
 * @property {number} seq
 */

/**
 * @typedef {object} Alerts
 * @property {boolean} turn
 * @property {boolean} result
 * @property {boolean} invitation
 * @property {boolean} round
 * @property {boolean} by_mail
 * @property {boolean} can_mail
 * @property {boolean} subscribed
 * @property {string} push_key
 */

/**
 * @typedef {object} Attempt
 * @property {string} id
 * @property {string} day
 */

/**
 * @typedef {object} AudienceFrame
 * @property {"audience"} type
 * @property {number} watching
 */

/**
 * @typedef {object} Club
 * @property {string} id
 * @property {string} name
 * @property {string} description
 * @property {string} zone
 * @property {"link" | "open" | "request"} joining
 * @property {number} size
 * @property {Player[]} organisers
 * @property {number} season
 * @property {"barred" | "member" | "organiser" | "requested" | null} role
 * @property {string | null} key
 */

/**
 * @typedef {object} ClubSummary
 * @property {string} id
 * @property {string} name
 * @property {string} description
 * @property {string} zone
 * @property {"link" | "open" | "request"} joining
 * @property {number} size
 */

/**
 * @typedef {object} Clubs
 * @property {number} total
 * @property {number} page
 * @property {number} pages
 * @property {ClubSummary[]} clubs
 */

/**
 * @typedef {object} Code
 * @property {string} code
 * @property {string} expires_at
 */

/**
 * @typedef {object} Course
 * @property {string} play
 * @property {[number, number, number, number][]} points
 */

/**
 * @typedef {object} Courses
 * @property {Course[]} courses
 */

/**
 * @typedef {object} Daily
 * @property {string} game
 * @property {string} day
 * @property {string | null} difficulty
 * @property {string} ends_at
 * @property {string} commitment
 * @property {string | null} seed
 * @property {string[] | null} winning_line
 * @property {Par | null} par
 * @property {boolean} first_sight_first
 * @property {boolean} own_repeats
 * @property {string} own_text
 * @property {number} total
 * @property {number} page
 * @property {number} pages
 * @property {Standing[]} standings
 * @property {Standing | null} own
 */

/**
 * @typedef {object} Decision
 * @property {number} id
 * @property {"ban" | "dismiss" | "rename" | "unname" | "void"} outcome
 * @property {string} explanation
 * @property {string | null} play
 */

/**
 * @typedef {object} EntryFrame
 * @property {"entry"} type
 * @property {number} version
 * @property {number} entrants
 * @property {number} field
 * @property {number} playing
 * @property {string | null} idle_at
 * @property {number | null} cut
 * @property {string | null} state
 * @property {string | null} play
 * @property {number | null} round
 * @property {number | null} round_place
 * @property {number} round_points
 * @property {number | null} place
 * @property {number} points
 * @property {boolean | null} through
 * @property {string | null} scored_play
 */

/**
 * @typedef {object} ErrorFrame
 * @property {"error"} type
 * @property {"illegal_move" | "malformed" | "not_running" | "out_of_sequence" | "rate_limited"} code
 * @property {string} message
 * @property {number | null} seq
 */

/**
 * @typedef {object} Finding
 * @property {"lost_by_move" | "lost_deal" | "undecided" | "undecided_deal" | "winnable" | "won"} verdict
 * @property {number} depth
 * @property {string | null} played
 * @property {Step[]} win
 */

/**
 * @typedef {object} Found
 * @property {Player[]} players
 */

/**
 * @typedef {(
 *   | ActivityFrame
 *   | AudienceFrame
 *   | EntryFrame
 *   | ErrorFrame
 *   | HistoryFrame
 *   | LeaderboardFrame
 *   | LeadersFrame
 *   | LobbyFrame
 *   | MatchedFrame
 *   | OfferFrame
 *   | OutlookFrame
 *   | PartFrame
 *   | PlaceFrame
 *   | PongFrame
 *   | ProgressFrame
 *   | QueuedFrame
 *   | RaceFrame
 *   | ReactionsFrame
 *   | StandingsFrame
 *   | StateFrame
 *   | StreamFrame
 *   | TournamentFrame
 * )} Frame
 */

/**
 * @typedef {object} GameRating
 * @property {string} game
 * @property {"full" | "sprint"} length
 * @property {number} value
 * @property {boolean} provisional
 * @property {number} races
 */

/**
 * @typedef {object} Guest
 * @property {string} token
 * @property {Player} player
 */

/**
 * @typedef {object} HeadToHead
 * @property {number} wins
 * @property {number} draws
 * @property {number} losses
 */

/**
 * @typedef {object} Hint
 * @property {number} seq
 * @property {string | null} move
 * @property {string} reason
 */

/**
 * @typedef {object} HistoryFrame
 * @property {"history"} type
 * @property {string} play
 * @property {[number, number, number][]} points
 * @property {number[]} progress
 */

/**
 * @typedef {object} Invitation
 * @property {string} game
 * @property {"full" | "sprint"} length
 * @property {number} time_limit
 * @property {boolean} undo
 * @property {boolean} safe_undo
 * @property {number | null} idle_limit
 * @property {"open" | "veiled"} boards
 * @property {boolean} allowance
 * @property {string | null} difficulty
 * @property {"any_time" | "together"} start
 * @property {number} open_for
 * @property {string} id
 * @property {Player} from
 * @property {Player} to
 * @property {"accepted" | "cancelled" | "declined" | "expired" | "open"} state
 * @property {string | null} race
 * @property {boolean} rated
 * @property {string | null} seed
 * @property {boolean} quiet
 * @property {string} expires_at
 */

/**
 * @typedef {object} Ladder
 * @property {("casual" | "expert" | "learner" | "novice" | "patient" | "sleepy" | "steady" | "strong")[]} rungs
 * @property {{ [key: string]: "gentle" | "hard" | "medium" }} grades
 * @property {("casual" | "expert" | "learner" | "novice" | "patient" | "sleepy" | "steady" | "strong")[]} beaten
 * @property {"casual" | "expert" | "learner" | "novice" | "patient" | "sleepy" | "steady" | "strong" | null} next
 */

/**
 * @typedef {object} LeadChange
 * @property {number} time_ms
 * @property {boolean} yours
 * @property {number} home
 */

/**
 * @typedef {object} Leader
 * @property {number} place
 * @property {Player} player
 * @property {string} play
 * @property {number} home
 * @property {number} down
 * @property {number} moves
 * @property {number} time_ms
 * @property {number} points
 * @property {number} progress
 * @property {boolean} ended
 * @property {number} lane
 * @property {boolean | null} through
 * @property {number | null} total
 */

/**
 * @typedef {object} LeaderboardFrame
 * @property {"leaderboard"} type
 * @property {number} version
 */

/**
 * @typedef {object} Leaders
 * @property {number} round
 * @property {number} start_home
 * @property {Leader[]} leaders
 */

/**
 * @typedef {Leaders & { type: "leaders" }} LeadersFrame
 */

/**
 * @typedef {object} League
 * @property {number} total
 * @property {number} page
 * @property {number} pages
 * @property {number} season
 * @property {LeagueStanding[]} standings
 */

/**
 * @typedef {object} LeagueStanding
 * @property {number} place
 * @property {Player} player
 * @property {number} points
 * @property {number} tournaments
 */

/**
 * @typedef {object} Listing
 * @property {boolean} listed
 */

/**
 * @typedef {object} LiveBoard
 * @property {Player} player
 * @property {number} home
 */

/**
 * @typedef {object} LiveGame
 * @property {string} id
 * @property {string} path
 * @property {string} game
 * @property {"full" | "sprint"} length
 * @property {number} start_home
 * @property {boolean} rated
 * @property {number} watching
 * @property {LiveBoard[]} boards
 */

/**
 * @typedef {object} Lobby
 * @property {number} playing
 * @property {{ [key: string]: number }} queued
 * @property {{ [key: string]: number }} queued_for_sprints
 * @property {OpenRace[]} races
 * @property {LiveGame[]} live
 */

/**
 * @typedef {Lobby & { type: "lobby" }} LobbyFrame
 */

/**
 * @typedef {object} MatchedFrame
 * @property {"matched"} type
 * @property {string} race
 * @property {string} play
 */

/**
 * @typedef {object} Member
 * @property {Player} player
 * @property {"barred" | "member" | "organiser" | "requested"} role
 */

/**
 * @typedef {object} Members
 * @property {number} total
 * @property {number} page
 * @property {number} pages
 * @property {Member[]} members
 */

/**
 * @typedef {object} Naming
 * @property {string | null} strength
 * @property {number | null} number
 * @property {string | null} ghost_of
 * @property {boolean} deleted
 */

/**
 * @typedef {object} Notice
 * @property {string} id
 * @property {"daily_repeated" | "invitation_declined" | "tournament_cancelled"} kind
 * @property {Invitation | null} invitation
 * @property {TournamentSummary | null} tournament
 */

/**
 * @typedef {object} OfferFrame
 * @property {"offer"} type
 * @property {string | null} ghost
 */

/**
 * @typedef {object} OnlinePlayer
 * @property {Player} player
 * @property {"offline" | "online" | "racing"} status
 */

/**
 * @typedef {object} OpenRace
 * @property {string} game
 * @property {"full" | "sprint"} length
 * @property {number} time_limit
 * @property {boolean} undo
 * @property {boolean} safe_undo
 * @property {number | null} idle_limit
 * @property {"open" | "veiled"} boards
 * @property {boolean} allowance
 * @property {string | null} difficulty
 * @property {string} id
 * @property {Player} host
 * @property {number} taken
 * @property {number} seats
 * @property {boolean} seed_chosen
 */

/**
 * @typedef {object} Opening
 * @property {{ [key: string]: unknown }} deal
 * @property {Step[]} steps
 */

/**
 * @typedef {object} OutlookFrame
 * @property {"outlook"} type
 * @property {number} seq
 * @property {boolean} circling
 */

/**
 * @typedef {object} OwnPlay
 * @property {string} id
 * @property {string} kind
 * @property {string} game
 * @property {"full" | "sprint"} length
 * @property {string | null} seed
 * @property {string} created_at
 * @property {string | null} end_reason
 * @property {number} home
 * @property {number} down
 * @property {number} time_ms
 * @property {number} moves
 * @property {boolean} assisted
 * @property {boolean} offline
 * @property {boolean} voided
 */

/**
 * @typedef {object} OwnPlays
 * @property {number} total
 * @property {number} page
 * @property {number} pages
 * @property {OwnPlay[]} plays
 */

/**
 * @typedef {object} OwnRecord
 * @property {number} format
 * @property {string} game
 * @property {string} seed
 * @property {string[]} moves
 * @property {number[] | null} times_ms
 * @property {number | null} opening
 * @property {boolean} assisted
 * @property {string | null} commitment
 * @property {string} play
 */

/**
 * @typedef {object} OwnRecords
 * @property {number} total
 * @property {number} page
 * @property {number} pages
 * @property {OwnRecord[]} records
 */

/**
 * @typedef {object} Paged
 * @property {number} total
 * @property {number} page
 * @property {number} pages
 */

/**
 * @typedef {object} Par
 * @property {string} strength
 * @property {number} home
 * @property {number} time_ms
 */

/**
 * @typedef {object} ParPoint
 * @property {number} progress
 * @property {number} time_ms
 * @property {number} moves
 */

/**
 * @typedef {object} PartFrame
 * @property {"part"} type
 * @property {string} id
 * @property {string} html
 */

/**
 * @typedef {object} PersonalBest
 * @property {"first_win" | "home" | "time"} kind
 * @property {number | null} before
 */

/**
 * @typedef {object} PileView
 * @property {number} down
 * @property {string[]} up
 */

/**
 * @typedef {object} PlaceFrame
 * @property {"place"} type
 * @property {number} place
 * @property {number} total
 */

/**
 * @typedef {object} Play
 * @property {string} id
 * @property {string} game
 * @property {string} seed
 * @property {"full" | "sprint"} length
 * @property {string} page
 * @property {string | null} grade
 * @property {number | null} par_moves
 * @property {number | null} par_ms
 * @property {boolean} assisted
 * @property {boolean} listed
 */

/**
 * @typedef {object} Player
 * @property {string} id
 * @property {string} name
 * @property {boolean} guest
 * @property {boolean} bot
 * @property {boolean} ghost
 * @property {string | null} profile
 * @property {Naming | null} naming
 */

/**
 * @typedef {object} Players
 * @property {number} total
 * @property {number} page
 * @property {number} pages
 * @property {Player[]} players
 */

/**
 * @typedef {object} PongFrame
 * @property {"pong"} type
 * @property {number} id
 * @property {string} now
 * @property {number | null} seq
 */

/**
 * @typedef {object} Preferences
 * @property {"anyone" | "followed" | "nobody"} invitations_from
 * @property {boolean} shows_online
 * @property {boolean} streams
 */

/**
 * @typedef {object} Problem
 * @property {string} code
 * @property {string} message
 */

/**
 * @typedef {object} Profile
 * @property {string} id
 * @property {string} name
 * @property {boolean} guest
 * @property {boolean} bot
 * @property {boolean} ghost
 * @property {string | null} profile
 * @property {Naming | null} naming
 * @property {string} joined_at
 * @property {boolean} banned
 * @property {"offline" | "online" | "racing"} status
 * @property {GameRating[]} ratings
 * @property {HeadToHead | null} your_record
 */

/**
 * @typedef {object} ProgressFrame
 * @property {"progress"} type
 * @property {string} play
 * @property {number} seq
 * @property {number} home
 * @property {number} down
 * @property {Score} best
 * @property {number} time_ms
 * @property {number} progress
 * @property {"can_finish" | "stuck" | null} prospect
 * @property {number | null} moves_left
 */

/**
 * @typedef {object} Prospect
 * @property {number} won
 * @property {number} home
 */

/**
 * @typedef {object} QueuedFrame
 * @property {"queued"} type
 * @property {string | null} waits_for
 */

/**
 * @typedef {object} Race
 * @property {string} game
 * @property {"full" | "sprint"} length
 * @property {number} time_limit
 * @property {boolean} undo
 * @property {boolean} safe_undo
 * @property {number | null} idle_limit
 * @property {"open" | "veiled"} boards
 * @property {boolean} allowance
 * @property {string | null} difficulty
 * @property {"any_time" | "together"} start
 * @property {number} open_for
 * @property {string} id
 * @property {"cancelled" | "countdown" | "finished" | "running" | "waiting"} state
 * @property {number} version
 * @property {number} seats
 * @property {boolean} listed
 * @property {boolean} matched
 * @property {boolean} by_invitation
 * @property {boolean} rated
 * @property {"no_move" | "outage" | null} unrated_because
 * @property {string | null} host
 * @property {string} commitment
 * @property {string | null} seed
 * @property {string[] | null} opening
 * @property {number} start_home
 * @property {boolean} seed_chosen
 * @property {string | null} grade
 * @property {string | null} starts_at
 * @property {string | null} ends_at
 * @property {string | null} closes_at
 * @property {string | null} finished_at
 * @property {string | null} idle_from
 * @property {boolean} bots_hurry
 * @property {number} round
 * @property {string | null} rematch
 * @property {Player[]} invited
 * @property {Player[]} sitting_out
 * @property {SeriesScore[]} series
 * @property {Racer[]} racers
 * @property {Standing[]} standings
 * @property {{ [key: string]: number }} reactions
 */

/**
 * @typedef {object} RaceAtAnyTime
 * @property {string} id
 * @property {string} game
 * @property {"full" | "sprint"} length
 * @property {boolean} rated
 * @property {boolean} matched
 * @property {Player[]} rivals
 * @property {string | null} closes_at
 */

/**
 * @typedef {Race & { type: "race" }} RaceFrame
 */

/**
 * @typedef {object} RaceTerms
 * @property {string} game
 * @property {"full" | "sprint"} length
 * @property {number} time_limit
 * @property {boolean} undo
 * @property {boolean} safe_undo
 * @property {number | null} idle_limit
 * @property {"open" | "veiled"} boards
 * @property {boolean} allowance
 * @property {string | null} difficulty
 * @property {"any_time" | "together"} start
 * @property {number} open_for
 */

/**
 * @typedef {object} Racer
 * @property {Player} player
 * @property {string} play
 * @property {boolean} ready
 * @property {string | null} starts_at
 * @property {boolean} away
 * @property {string | null} stops_at
 * @property {"abandoned" | "cancelled" | "idle" | "lost" | "move_limit" | "overtaken" | "resigned" | "time_up" | "won" | null} end_reason
 * @property {number} seq
 * @property {number} home
 * @property {number} down
 * @property {number} time_ms
 * @property {number} progress
 * @property {"can_finish" | "stuck" | null} prospect
 * @property {number | null} moves_left
 * @property {boolean} voided
 * @property {"good_game" | "good_luck" | "have_fun" | "hello" | "thanks" | "well_played" | null} phrase
 * @property {Rating | null} rating
 */

/**
 * @typedef {object} RatedPlayer
 * @property {number} place
 * @property {Player} player
 * @property {number} rating
 * @property {number} races
 * @property {boolean} provisional
 */

/**
 * @typedef {object} Rating
 * @property {number} value
 * @property {boolean} provisional
 * @property {number | null} change
 * @property {number | null} share
 */

/**
 * @typedef {object} Ratings
 * @property {number} total
 * @property {number} page
 * @property {number} pages
 * @property {RatedPlayer[]} standings
 */

/**
 * @typedef {object} ReactionsFrame
 * @property {"reactions"} type
 * @property {{ [key: string]: number }} counts
 */

/**
 * @typedef {object} Recap
 * @property {Player | null} rival
 * @property {number} compared_with
 * @property {LeadChange[]} lead_changes
 * @property {Split[]} splits
 * @property {number} stuck_ms
 * @property {PersonalBest | null} personal_best
 * @property {boolean} can_review
 */

/**
 * @typedef {object} Record
 * @property {number} format
 * @property {string} game
 * @property {string} seed
 * @property {string[]} moves
 * @property {number[] | null} times_ms
 * @property {number | null} opening
 * @property {boolean} assisted
 * @property {string | null} commitment
 */

/**
 * @typedef {object} Relation
 * @property {Player} player
 * @property {boolean} followed
 * @property {boolean} blocked
 */

/**
 * @typedef {object} Replay
 * @property {string} game
 * @property {string} seed
 * @property {string | null} commitment
 * @property {boolean} timed
 * @property {{ [key: string]: unknown }} deal
 * @property {Opening | null} opening
 * @property {Track[]} tracks
 */

/**
 * @typedef {object} Report
 * @property {number} id
 */

/**
 * @typedef {object} Review
 * @property {string} id
 * @property {"done" | "queued" | "running"} state
 * @property {ReviewProgress | null} progress
 * @property {Finding | null} finding
 * @property {[number, number][]} chances
 * @property {TurningPoint[] | null} turning_points
 * @property {ParPoint[]} par
 */

/**
 * @typedef {object} ReviewProgress
 * @property {number} share
 * @property {number | null} winnable
 * @property {number} looking_at
 */

/**
 * @typedef {object} Rewind
 * @property {number} seq
 * @property {number | null} undos
 * @property {string[]} line
 */

/**
 * @typedef {object} Round
 * @property {number} total
 * @property {number} page
 * @property {number} pages
 * @property {number} number
 * @property {"cancelled" | "countdown" | "finished" | "running" | "waiting"} state
 * @property {string | null} starts_at
 * @property {string | null} deadline
 * @property {string | null} commitment
 * @property {string | null} seed
 * @property {string[] | null} opening
 * @property {RoundStanding[]} standings
 */

/**
 * @typedef {object} RoundPlay
 * @property {string} id
 * @property {number} round
 */

/**
 * @typedef {object} RoundStanding
 * @property {number} place
 * @property {Player} player
 * @property {string} play
 * @property {number} home
 * @property {number} down
 * @property {number} moves
 * @property {number} time_ms
 * @property {number} points
 * @property {number} progress
 * @property {boolean} ended
 */

/**
 * @typedef {{
 *   "GET /clubs": [undefined, Clubs],
 *   "POST /clubs": [{ name: string, description?: string, zone?: string, joining?: string }, Club],
 *   "DELETE /clubs/{club_id}": [{ club_id: string }, ClubSummary],
 *   "GET /clubs/{club_id}": [{ club_id: string }, Club],
 *   "PUT /clubs/{club_id}": [{ club_id: string, name: string, description?: string, zone?: string, joining?: string }, Club],
 *   "DELETE /clubs/{club_id}/join": [{ club_id: string }, Club],
 *   "POST /clubs/{club_id}/join": [{ club_id: string, key?: string }, Club],
 *   "POST /clubs/{club_id}/key": [{ club_id: string }, Club],
 *   "GET /clubs/{club_id}/league": [{ club_id: string }, League],
 *   "GET /clubs/{club_id}/members": [{ club_id: string }, Members],
 *   "DELETE /clubs/{club_id}/members/{name}": [{ club_id: string, name: string }, Club],
 *   "PUT /clubs/{club_id}/members/{name}": [{ club_id: string, name: string, role: string }, Club],
 *   "POST /clubs/{club_id}/seasons": [{ club_id: string }, Club],
 *   "GET /clubs/{club_id}/series": [{ club_id: string }, Series[]],
 *   "POST /clubs/{club_id}/series": [{ club_id: string, game: string, length?: string, time_limit?: number | null, undo?: boolean, safe_undo?: boolean, idle_limit?: number | null, boards?: string, difficulty?: string, allowance?: boolean, name: string, description?: string, rounds: number, pause?: number, finalists?: number | null, listed?: boolean, members_only?: boolean, first: string, every_days?: number }, Series],
 *   "DELETE /clubs/{club_id}/series/{series_id}": [{ club_id: string, series_id: string }, Series],
 *   "PUT /clubs/{club_id}/series/{series_id}": [{ club_id: string, series_id: string, name: string, description?: string, first: string, every_days?: number }, Series],
 *   "POST /daily/{game}/plays": [{ game: string }, Attempt],
 *   "GET /daily/{game}/{day}": [{ game: string, day: string }, Daily],
 *   "GET /daily/{game}/{day}/replay": [{ game: string, day: string }, Replay],
 *   "GET /featured/{turn}": [{ turn: string }, Replay],
 *   "POST /guests": [{ name?: string | null }, Guest],
 *   "POST /invitations": [{ game: string, length?: string, time_limit?: number | null, undo?: boolean, safe_undo?: boolean, idle_limit?: number | null, boards?: string, difficulty?: string, allowance?: boolean, start?: string, open_for?: number, to: string, rated?: boolean, seed?: string | number | null }, Invitation],
 *   "DELETE /invitations/{invitation_id}": [{ invitation_id: string }, Invitation],
 *   "GET /invitations/{invitation_id}": [{ invitation_id: string }, Invitation],
 *   "POST /invitations/{invitation_id}/accept": [{ invitation_id: string }, Accepted],
 *   "POST /invitations/{invitation_id}/decline": [{ invitation_id: string }, Invitation],
 *   "GET /ladder/{game}": [{ game: string }, Ladder],
 *   "GET /lobby": [undefined, Lobby],
 *   "GET /me": [undefined, Player],
 *   "GET /me/activity": [undefined, Activity],
 *   "GET /me/alerts": [undefined, Alerts],
 *   "PUT /me/alerts": [{ turn?: boolean | null, result?: boolean | null, invitation?: boolean | null, round?: boolean | null, by_mail?: boolean | null }, Alerts],
 *   "GET /me/blocks": [undefined, Players],
 *   "DELETE /me/blocks/{name}": [{ name: string }, Relation],
 *   "PUT /me/blocks/{name}": [{ name: string }, Relation],
 *   "POST /me/bot": [undefined, Player],
 *   "POST /me/decisions/{number}/seen": [{ number: string }, Decision],
 *   "GET /me/follows": [undefined, Players],
 *   "DELETE /me/follows/{name}": [{ name: string }, Relation],
 *   "PUT /me/follows/{name}": [{ name: string }, Relation],
 *   "PUT /me/listing": [{ listed: boolean }, Listing],
 *   "POST /me/notices/{notice_id}/seen": [{ notice_id: string }, Activity],
 *   "GET /me/plays": [undefined, OwnPlays],
 *   "PUT /me/preferences": [{ invitations_from?: string | null, shows_online?: boolean | null, streams?: boolean | null }, Preferences],
 *   "DELETE /me/push": [undefined, Alerts],
 *   "PUT /me/push": [{ endpoint: string, keys: SubscriptionKeys }, Alerts],
 *   "GET /me/records": [undefined, OwnRecords],
 *   "POST /me/results/{result_id}/seen": [{ result_id: string }, Activity],
 *   "POST /offline-plays": [{ id: string, game: string, seed: string | number, moves: string[], times_ms?: number[] | null, opening?: number, stopped?: boolean }, Play],
 *   "GET /players": [undefined, Found],
 *   "GET /players/{name}": [{ name: string }, Profile],
 *   "POST /plays": [{ game: string, length?: string, sprint?: string | null, seed?: string | number | null, difficulty?: string | null, resume?: boolean, moves?: string[], opening?: number }, Play],
 *   "POST /plays/{play_id}/ghost": [{ play_id: string }, Race],
 *   "POST /plays/{play_id}/hint": [{ play_id: string }, Hint],
 *   "PUT /plays/{play_id}/listing": [{ play_id: string, listed: boolean }, Listing],
 *   "GET /plays/{play_id}/recap": [{ play_id: string }, Recap],
 *   "GET /plays/{play_id}/record": [{ play_id: string }, Record],
 *   "GET /plays/{play_id}/replay": [{ play_id: string }, Replay],
 *   "POST /plays/{play_id}/review": [{ play_id: string }, Review],
 *   "POST /plays/{play_id}/rewind": [{ play_id: string }, Rewind],
 *   "POST /plays/{play_id}/solution": [{ play_id: string }, Solution],
 *   "GET /plays/{play_id}/ways-back": [{ play_id: string }, WaysBack],
 *   "POST /queue/{game}": [{ game: string, length?: string }, Run],
 *   "POST /races": [{ game: string, length?: string, time_limit?: number | null, undo?: boolean, safe_undo?: boolean, idle_limit?: number | null, boards?: string, difficulty?: string, allowance?: boolean, start?: string, open_for?: number, seats?: number, listed?: boolean, seed?: string | number | null }, Race],
 *   "GET /races/{race_id}": [{ race_id: string }, Race],
 *   "POST /races/{race_id}/bots": [{ race_id: string, strength: string }, Race],
 *   "POST /races/{race_id}/code": [{ race_id: string }, Code],
 *   "GET /races/{race_id}/courses": [{ race_id: string }, Courses],
 *   "POST /races/{race_id}/join": [{ race_id: string }, Seat],
 *   "PUT /races/{race_id}/listing": [{ race_id: string, listed: boolean }, Race],
 *   "PUT /races/{race_id}/pace": [{ race_id: string, hurry: boolean }, Race],
 *   "POST /races/{race_id}/phrases": [{ race_id: string, phrase: string }, Race],
 *   "DELETE /races/{race_id}/ready": [{ race_id: string }, Race],
 *   "POST /races/{race_id}/ready": [{ race_id: string }, Race],
 *   "POST /races/{race_id}/rematch": [{ race_id: string, ready?: boolean }, Race],
 *   "GET /races/{race_id}/replay": [{ race_id: string }, Replay],
 *   "POST /races/{race_id}/seats": [{ race_id: string }, Race],
 *   "DELETE /races/{race_id}/seats/{player_id}": [{ race_id: string, player_id: string }, Race],
 *   "POST /races/{race_id}/start": [{ race_id: string }, Race],
 *   "GET /ratings/{game}": [{ game: string }, Ratings],
 *   "POST /replays": [{ format: number, game: string, seed: string, moves: string[], times_ms?: number[] | null, opening?: number | null, assisted?: boolean, commitment?: string | null }, Replay],
 *   "POST /reports": [{ player?: string | null, play?: string | null, tournament?: string | null, club?: string | null, reason: string, note?: string }, Report],
 *   "POST /reviews": [{ format: number, game: string, seed: string, moves: string[], times_ms?: number[] | null, opening?: number | null, assisted?: boolean, commitment?: string | null }, Review],
 *   "GET /reviews/{review_id}": [{ review_id: string }, Review],
 *   "POST /session": [{ name?: string | null }, Player],
 *   "GET /tournaments": [undefined, Tournaments],
 *   "POST /tournaments": [{ game: string, length?: string, time_limit?: number | null, undo?: boolean, safe_undo?: boolean, idle_limit?: number | null, boards?: string, difficulty?: string, allowance?: boolean, name: string, description?: string, rounds: number, pause?: number, finalists?: number | null, listed?: boolean, members_only?: boolean, starts_at?: string | null, seeds?: (string | number)[] | null, club?: string | null }, Tournament],
 *   "DELETE /tournaments/{tournament_id}": [{ tournament_id: string }, Tournament],
 *   "GET /tournaments/{tournament_id}": [{ tournament_id: string }, Tournament],
 *   "PUT /tournaments/{tournament_id}": [{ tournament_id: string, name: string, description?: string, starts_at?: string | null }, Tournament],
 *   "POST /tournaments/{tournament_id}/again": [{ tournament_id: string }, Tournament],
 *   "POST /tournaments/{tournament_id}/bots": [{ tournament_id: string, strength: string }, Tournament],
 *   "POST /tournaments/{tournament_id}/code": [{ tournament_id: string }, Code],
 *   "DELETE /tournaments/{tournament_id}/entrants/{player_id}": [{ tournament_id: string, player_id: string }, Tournament],
 *   "POST /tournaments/{tournament_id}/finish": [{ tournament_id: string }, Tournament],
 *   "PUT /tournaments/{tournament_id}/hold": [{ tournament_id: string, held: boolean }, Tournament],
 *   "DELETE /tournaments/{tournament_id}/join": [{ tournament_id: string }, Tournament],
 *   "POST /tournaments/{tournament_id}/join": [{ tournament_id: string, standings?: boolean }, Tournament],
 *   "POST /tournaments/{tournament_id}/plays": [{ tournament_id: string }, RoundPlay],
 *   "GET /tournaments/{tournament_id}/rounds/{number}": [{ tournament_id: string, number: string }, Round],
 *   "POST /tournaments/{tournament_id}/start": [{ tournament_id: string }, Tournament],
 * }} Routes
 */

/**
 * @typedef {object} Run
 * @property {string} race
 * @property {string} play
 */

/**
 * @typedef {object} ScheduledRound
 * @property {number} number
 * @property {"cancelled" | "countdown" | "finished" | "running" | "waiting"} state
 * @property {string | null} starts_at
 * @property {string | null} deadline
 * @property {string | null} commitment
 * @property {string | null} seed
 * @property {string[] | null} opening
 */

/**
 * @typedef {object} Score
 * @property {number} home
 * @property {number} down
 * @property {number} time_ms
 */

/**
 * @typedef {object} Seat
 * @property {string} play
 */

/**
 * @typedef {(
 *   | { type: "history" }
 *   | { type: "outlook" }
 *   | { type: "move", seq: number, move: string }
 *   | { type: "ping", id?: number }
 *   | { type: "react", reaction: "applause" | "ouch" | "wow" }
 *   | { type: "resign" }
 * )} SentFrame
 */

/**
 * @typedef {object} Series
 * @property {string} id
 * @property {string} name
 * @property {string} zone
 * @property {string} time
 * @property {number} every_days
 * @property {string} next_at
 */

/**
 * @typedef {object} SeriesScore
 * @property {Player} player
 * @property {number} wins
 */

/**
 * @typedef {object} Solution
 * @property {number} seq
 * @property {"lost" | "undecided" | "winnable"} verdict
 * @property {string[]} line
 */

/**
 * @typedef {object} Split
 * @property {number} progress
 * @property {number} home
 * @property {number | null} yours_ms
 * @property {number | null} theirs_ms
 */

/**
 * @typedef {object} Standing
 * @property {number} place
 * @property {Player} player
 * @property {string} play
 * @property {number} home
 * @property {number} down
 * @property {number} moves
 * @property {number} time_ms
 * @property {boolean} voided
 * @property {boolean} clean
 */

/**
 * @typedef {object} Standings
 * @property {TournamentStanding[]} leaders
 */

/**
 * @typedef {Standings & { type: "standings" }} StandingsFrame
 */

/**
 * @typedef {object} StateFrame
 * @property {"state"} type
 * @property {string} play
 * @property {number} seq
 * @property {"lost" | "playing" | "won"} status
 * @property {boolean} ended
 * @property {View} view
 * @property {number} home
 * @property {number} down
 * @property {number} time_ms
 * @property {number} undoable
 * @property {Score} best
 * @property {string | null} started_at
 * @property {string | null} deadline
 * @property {string | null} end_reason
 * @property {number} start_home
 * @property {number} progress
 * @property {"can_finish" | "stuck" | null} prospect
 * @property {number | null} moves_left
 */

/**
 * @typedef {object} Step
 * @property {string} move
 * @property {number} time_ms
 * @property {number} progress
 * @property {{ [key: string]: unknown }} changes
 */

/**
 * @typedef {object} Stream
 * @property {Player} player
 * @property {StreamedGame | null} showing
 */

/**
 * @typedef {Stream & { type: "stream" }} StreamFrame
 */

/**
 * @typedef {object} StreamScore
 * @property {number | null} place
 * @property {Player} player
 * @property {number} home
 * @property {number} down
 * @property {number} progress
 * @property {boolean} ended
 */

/**
 * @typedef {object} StreamedGame
 * @property {string} play
 * @property {string} path
 * @property {string} kind
 * @property {string} game
 * @property {"full" | "sprint"} length
 * @property {number} start_home
 * @property {string} started_at
 * @property {string | null} deadline
 * @property {StreamScore[]} scores
 * @property {number | null} round
 * @property {Player[]} winners
 */

/**
 * @typedef {object} SubscriptionKeys
 * @property {string} p256dh
 * @property {string} auth
 */

/**
 * @typedef {object} Terms
 * @property {string} game
 * @property {"full" | "sprint"} length
 * @property {number} time_limit
 * @property {boolean} undo
 * @property {boolean} safe_undo
 * @property {number | null} idle_limit
 * @property {"open" | "veiled"} boards
 * @property {boolean} allowance
 * @property {string | null} difficulty
 */

/**
 * @typedef {object} Tournament
 * @property {number} total
 * @property {number} page
 * @property {number} pages
 * @property {string} game
 * @property {"full" | "sprint"} length
 * @property {number} time_limit
 * @property {boolean} undo
 * @property {boolean} safe_undo
 * @property {number | null} idle_limit
 * @property {"open" | "veiled"} boards
 * @property {boolean} allowance
 * @property {string | null} difficulty
 * @property {string} id
 * @property {string} name
 * @property {"cancelled" | "finished" | "running" | "waiting"} state
 * @property {number} rounds
 * @property {number | null} round
 * @property {string | null} starts_at
 * @property {string | null} club
 * @property {string} description
 * @property {Player | null} organiser
 * @property {number} pause
 * @property {number | null} finalists
 * @property {boolean} listed
 * @property {boolean} members_only
 * @property {boolean} seed_chosen
 * @property {boolean} held
 * @property {string | null} again
 * @property {ScheduledRound[]} schedule
 * @property {boolean} final_decides
 * @property {Player[]} winners
 * @property {TournamentStanding[]} standings
 * @property {TournamentStanding | null} own
 */

/**
 * @typedef {object} TournamentDetails
 * @property {string} game
 * @property {"full" | "sprint"} length
 * @property {number} time_limit
 * @property {boolean} undo
 * @property {boolean} safe_undo
 * @property {number | null} idle_limit
 * @property {"open" | "veiled"} boards
 * @property {boolean} allowance
 * @property {string | null} difficulty
 * @property {string} id
 * @property {string} name
 * @property {"cancelled" | "finished" | "running" | "waiting"} state
 * @property {number} rounds
 * @property {number | null} round
 * @property {string | null} starts_at
 * @property {string | null} club
 * @property {string} description
 * @property {Player | null} organiser
 * @property {number} pause
 * @property {number | null} finalists
 * @property {boolean} listed
 * @property {boolean} members_only
 * @property {boolean} seed_chosen
 * @property {boolean} held
 * @property {string | null} again
 * @property {ScheduledRound[]} schedule
 * @property {boolean} final_decides
 * @property {Player[]} winners
 */

/**
 * @typedef {TournamentDetails & { type: "tournament" }} TournamentFrame
 */

/**
 * @typedef {object} TournamentStanding
 * @property {number} place
 * @property {Player} player
 * @property {number} points
 * @property {number} home
 * @property {number} time_ms
 * @property {"dropped" | "entered" | "removed" | "withdrawn"} state
 */

/**
 * @typedef {object} TournamentSummary
 * @property {string} game
 * @property {"full" | "sprint"} length
 * @property {number} time_limit
 * @property {boolean} undo
 * @property {boolean} safe_undo
 * @property {number | null} idle_limit
 * @property {"open" | "veiled"} boards
 * @property {boolean} allowance
 * @property {string | null} difficulty
 * @property {string} id
 * @property {string} name
 * @property {"cancelled" | "finished" | "running" | "waiting"} state
 * @property {number} rounds
 * @property {number | null} round
 * @property {string | null} starts_at
 * @property {string | null} club
 */

/**
 * @typedef {object} Tournaments
 * @property {TournamentSummary[]} tournaments
 */

/**
 * @typedef {object} Track
 * @property {string | null} play
 * @property {Player | null} player
 * @property {string | null} end_reason
 * @property {boolean} assisted
 * @property {boolean} voided
 * @property {Step[]} steps
 */

/**
 * @typedef {object} TurningPoint
 * @property {number} depth
 * @property {"mistake" | "unlucky"} kind
 * @property {string} played
 * @property {string | null} better
 * @property {string | null} reason
 * @property {Prospect | null} as_played
 * @property {Prospect | null} if_better
 */

/**
 * @typedef {object} UnfinishedPlay
 * @property {string} id
 * @property {string} kind
 * @property {string} game
 * @property {"full" | "sprint"} length
 * @property {string} page
 * @property {string | null} race
 * @property {Player | null} invited_with
 */

/**
 * @typedef {object} View
 * @property {PileView[]} tableau
 * @property {(string | null)[]} foundations
 * @property {number} stock
 * @property {WasteView} waste
 */

/**
 * @typedef {object} WasteView
 * @property {number} count
 * @property {string[]} top
 */

/**
 * @typedef {object} WaysBack
 * @property {number} seq
 * @property {string[] | null} before_stock
 * @property {string[] | null} best
 */

export {};
