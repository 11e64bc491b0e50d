import { cellsOf, defineComponent, defineSystem, NEVER, ownPieces, PieceSpawned } from 'cellfall';

const COLORS = ['#ffb43f', '#59c7ff', '#ff7bb0', '#8fe06a'];

/** On each cell that a player has been dealt. */
const DEALT_TO = COLORS.map((_, player) => defineComponent(`DealtTo${player + 1}`));

export default defineSystem({
  name: 'player-colors',
  description: 'Shows each piece in the colour of its player, also once it is part of the stack.',
  perPlayer: true,
  runsAtStart: true,
  reads: [PieceSpawned],
  looks: COLORS.map((color, player) => ({
    component: DEALT_TO[player],
    color,
    inTray: (cell) => cell.player === player,
  })),
  dueAtMs: () => NEVER,
  run(world, { player }) {
    for (const piece of ownPieces(world)) for (const cell of cellsOf(world, piece)) world.add(cell, DEALT_TO[player]);
  },
});
