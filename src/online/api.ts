// What the server's HTTP routes answer with.

export interface Profile {
  readonly name: string;
  readonly rating: number;
  /** True while the rating rests on too little recent play. Such a rating is not on the ladder. */
  readonly isProvisional: boolean;
  readonly ratedMatches: number;
  /** True if the player has chosen to be on the leaderboards. */
  readonly isListed: boolean;
}

export interface Health {
  readonly ok: boolean;
  readonly protocol: string;
  /** Where other devices can open the game, or null if it is served on loopback only. */
  readonly sharedUrl: string | null;
}

/** What a Colyseus client needs to open its socket. */
export interface Reservation {
  readonly sessionId: string;
  readonly room: {
    readonly name: string;
    readonly roomId: string;
    readonly processId: string;
    readonly clients: number;
    readonly maxClients: number;
    readonly publicAddress?: string;
  };
}

/** Room messages are JSON, as the bytes of this one type of Colyseus message. */
export const MESSAGE_TYPE = 0;
