/** Small wells, top row first. The jewels that matter are in capitals. */
export const PICTURES = {
  lines: [".....", "...R.", "..Rb.", "yRgpo", "bGGGy"],
  chains: [".....", ".....", "..G..", "GGRRR", "byopb"],
  magic: ["..*..", "..*..", "..*..", "B.Bgy", "rBoyB"],
  rim: ["..P..", "..g..", ".yro.", "bogyr", "rybgp"],
};
