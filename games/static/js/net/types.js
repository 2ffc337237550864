// The shapes that the server sends. `docs/protocol.md` describes each field.

/**
 * @typedef {object} Player
 * @property {string} id
 * @property {string} name
 * @property {boolean} guest
 * @property {boolean} bot
 * @property {boolean} ghost
 * @property {string | null} [profile]
 *
 * @typedef {{ home: number, down: number, time_ms: number }} Score
 * @typedef {Score & { place: number, player: Player, play: string, moves: number }} Standing
 *
 * @typedef {object} Racer
 * @property {Player} player
 * @property {string} play
 * @property {boolean} ready
 * @property {boolean} away
 * @property {string | null} stops_at
 * @property {string | null} end_reason
 * @property {number} seq
 * @property {number} home
 * @property {number} down
 * @property {boolean} voided
 * @property {{ value: number, provisional: boolean, change: number | null } | null} rating
 *
 * @typedef {object} Race
 * @property {string} id
 * @property {"waiting" | "countdown" | "running" | "finished" | "cancelled"} state
 * @property {number} version
 * @property {string} game
 * @property {number} seats
 * @property {number} time_limit
 * @property {boolean} undo
 * @property {boolean} listed
 * @property {boolean} matched
 * @property {boolean} rated
 * @property {"no_move" | "outage" | null} unrated_because
 * @property {string | null} host
 * @property {string} commitment
 * @property {string | null} seed
 * @property {boolean} seed_chosen
 * @property {string | null} starts_at
 * @property {string | null} ends_at
 * @property {string | null} finished_at
 * @property {number} round
 * @property {string | null} rematch
 * @property {Player[]} invited
 * @property {{ player: Player, wins: number }[]} series
 * @property {Racer[]} racers
 * @property {Standing[]} standings
 *
 * @typedef {object} StateFrame
 * @property {"state"} type
 * @property {string} play
 * @property {number} seq
 * @property {"playing" | "won" | "lost"} status
 * @property {boolean} ended
 * @property {import("../rules/view.js").View} view
 * @property {number} home
 * @property {number} down
 * @property {number} time_ms
 * @property {number} undoable
 * @property {Score} best
 * @property {string} started_at
 * @property {string | null} deadline
 * @property {string | null} end_reason
 *
 * @typedef {{ type: "progress", play: string, seq: number, home: number, down: number, best: Score }} ProgressFrame
 * @typedef {{ type: "error", code: string, message: string, seq: number | null }} ErrorFrame
 * @typedef {{ type: "pong", id: number, now: string, seq: number | null }} PongFrame
 * @typedef {{ type: "outlook", seq: number, circling: boolean }} OutlookFrame
 * @typedef {Race & { type: "race" }} RaceFrame
 * @typedef {{ type: "history", play: string, points: [number, number, number][] }} HistoryFrame
 * @typedef {{ type: "audience", watching: number }} AudienceFrame
 *
 * @typedef {object} OpenRace
 * @property {string} id
 * @property {string} game
 * @property {Player} host
 * @property {number} taken
 * @property {number} seats
 * @property {number} time_limit
 * @property {boolean} undo
 * @property {"open" | "veiled"} boards
 * @property {boolean} seed_chosen
 *
 * @typedef {object} LiveGame
 * @property {string} id
 * @property {string} path
 * @property {string} game
 * @property {boolean} rated
 * @property {number} watching
 * @property {{ player: Player, home: number }[]} boards
 *
 * @typedef {{ type: "lobby", playing: number, queued: Record<string, number>, races: OpenRace[], live: LiveGame[] }} LobbyFrame
 * @typedef {{ type: "offer", ghost: string | null } | { type: "matched", race: string }} QueueFrame
 * @typedef {{ type: "leaderboard", version: number }} LeaderboardFrame
 *
 * @typedef {StateFrame | ProgressFrame | ErrorFrame | PongFrame | OutlookFrame | RaceFrame} PlayFrame
 * @typedef {PlayFrame | HistoryFrame | AudienceFrame | LobbyFrame | QueueFrame | LeaderboardFrame} Frame
 */

export {};
