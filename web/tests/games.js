/** White's d1 lets Black's open three become an open four. Black then wins. */
export const BLUNDER = "h8 h9 i8 a15 j8 d1 k8 l8 g8";
