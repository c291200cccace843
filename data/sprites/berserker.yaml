about: All horns, beard and shoulders.
backdrop: peaks
palette: {w: 230, v: 187, m: 248, n: 242, s: 216, t: 173, e: 16, o: 202, p: 166, f: 137, g: 95, y: 220, b: 88, k: 52}
ready: |
  ..w...........w.
  ..w....nmm....w.
  ..vw.nnmmmmm.ww.
  ...vvnnmmmmmvv..
  .....nnnnnmnn...
  .....ptsesmes...
  ..ffgpossssss...
  .ffffpoooooooo..
  gfffgppookkkoo..
  .gtssgpoooooosf.
  .tsss.tpooooss..
  .tss..ttpoosss..
  .nnn.kkkkyykkk..
  .sss.bbbbbbbbb..
  ....gff....gff..
  ....gfff...gfff.
charged: {s: 203, t: 160, e: 231, o: 214, p: 208}
stunned: {e: 231}
