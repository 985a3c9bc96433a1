/** Pieces a second, as of the last piece to lock. */
export function Pace({ well }: WellProps) {
  const pieces = well.hud.piecesPlayed.value;
  const pace = useMemo(() => formatPace(pieces, totalsOf(well.context.runner.state).ticks), [well, pieces, language.value]);
  return <p class="pace">{messages.value.game.pace(pace)}</p>;
}
