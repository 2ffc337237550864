// The shapes that the server sends. `docs/protocol.md` describes each field.

/**
 * @typedef {{ id: string, name: string, guest: boolean }} Player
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
 * @property {number} wins
 *
 * @typedef {object} Race
 * @property {string} id
 * @property {"waiting" | "countdown" | "running" | "finished" | "cancelled"} state
 * @property {number} version
 * @property {string} game
 * @property {number} seats
 * @property {number} time_limit
 * @property {boolean} undo
 * @property {string} commitment
 * @property {string | null} seed
 * @property {boolean} seed_chosen
 * @property {string | null} starts_at
 * @property {string | null} ends_at
 * @property {string | null} finished_at
 * @property {number} round
 * @property {string | null} rematch
 * @property {Player[]} invited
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
 * @property {number} undoable
 * @property {Score} best
 * @property {string} started_at
 * @property {string | null} end_reason
 *
 * @typedef {{ type: "progress", play: string, seq: number, home: number, down: number, best: Score }} ProgressFrame
 * @typedef {{ type: "error", code: string, message: string, seq: number | null }} ErrorFrame
 * @typedef {{ type: "pong", id: number, now: string, seq: number | null }} PongFrame
 * @typedef {{ type: "outlook", seq: number, circling: boolean }} OutlookFrame
 * @typedef {Race & { type: "race" }} RaceFrame
 * @typedef {StateFrame | ProgressFrame | ErrorFrame | PongFrame | OutlookFrame | RaceFrame} Frame
 */

export {};
