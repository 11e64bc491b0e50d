/**
 * What a system can see of ids while a recorded game plays: lists in their order, and the ids that would be handed out next.
 * It takes the package as an argument, so that it can be run on a release.
 */
export function idsSeen({ playReplay, Active, Locked, Piece, Position }, replay) {
  return [0.1, 0.5, 1].map((share) => {
    const { world } = playReplay(replay, { untilMs: replay.result.timeMs * share });
    const { x, y } = world.store(Position);
    const list = (component) =>
      world
        .all(component)
        .map((entity) => `${entity}@${x[entity]},${y[entity]}`)
        .join(' ');
    const next = Array.from({ length: 20 }, () => world.create()).join(' ');
    return { piece: list(Piece), active: list(Active), locked: list(Locked), next };
  });
}
