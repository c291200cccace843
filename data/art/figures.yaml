# The figures on an encounter's board, each 6 pixels by 4 and facing right. A class takes the one of
# its own name, or the one that its `figure` names. c and d are the colours of the side.
first palette: {c: 39, d: 27, f: 223, w: 255, m: 248, k: 242, y: 220, b: 130, g: 84, p: 177, t: 180}
second palette: {c: 208, d: 166, f: 180, w: 255, m: 248, k: 242, y: 220, b: 94, g: 112, p: 177, t: 180}

captain: |
  .yy..w
  .ff..w
  dcccfy
  dc.c..
guardian: |
  .mm.ww
  .ff.wy
  ccccww
  .c.c.w
soldier: |
  .cc..w
  .ff.w.
  ccccf.
  .c.c..
archer: |
  .gg.t.
  .ff..t
  .cccwt
  .c.ct.
cleric: |
  .ww..g
  .ff.gg
  .wcwfb
  wwcwwb
slinger: |
  m.dd..
  t.ff..
  .tccc.
  ..c.c.
courier: |
  ..pp..
  ..ff..
  yyccc.
  .c..c.
wagon: |
  .wwww.
  wwccww
  bbbbbb
  .k..k.
spearman: |
  .mm...
  .ff...
  ccbbww
  c.c...
brute: |
  .ff.kk
  ccccbk
  cccfb.
  dd.dd.
bowman: |
  .dd.t.
  .ff..t
  .cccwt
  .c.ct.
netter: |
  .c.w.w
  .f..w.
  cccw.w
  c.c.w.
sapper: |
  .kk..y
  .ff.kk
  ccc.kk
  c.c...
shieldman: |
  .mm.mm
  .ff.mc
  ccccmm
  .c.c.m
raider: |
  ...cc.
  .ccff.
  cccc.w
  c...c.
shaman: |
  g.g..p
  .ff..b
  .dgdfb
  ddgddb
chief: |
  y.y.ww
  yfy.bw
  ccccb.
  dd.dd.
totem: |
  .ypy..
  .bpb..
  ..b...
  .kkk..
rock: |
  ......
  .kmm..
  .kkmm.
  kkkkmk
  kkkkkk
  ......
