const hand = (board, ...holes) => ({
  board,
  pot: "120",
  players: holes.map((hole, seat) => ({ id: "AB"[seat], hole })),
});

export const EXAMPLES = {
  "Half each": hand("As 4c 7d Kh Jc", "2h 3h Qd Qs", "5d 6d Kc Ks"),
  Scoop: hand("Kd Qs Jd 4c 9h", "As Ts 8h 7c", "2c 3c 5h 6h"),
  Quartered: hand("2c 3d 8s Kh Td", "As 4s Kc 9h", "Ah 4h Qc 7c"),
  "Against a range": {
    board: "Ks 5c 6c",
    pot: "120",
    players: [
      { id: "A", hole: "Ah 3h Kd 9h" },
      { id: "B", holds: "range", range: "A2" },
    ],
  },
};
